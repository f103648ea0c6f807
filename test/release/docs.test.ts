import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { makeProgram } from "../../src/cli/program.ts";
import { packageFile } from "../../src/node/package-files.ts";

const inFolder = (folder: string, ending: string) =>
  readdirSync(packageFile(folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);
const DOCS = inFolder("docs", ".md");
const PAGES = ["README.md", "ARCHITECTURE.md", ...DOCS];

const proseOf = (file: string) => readFileSync(file, "utf8").replaceAll(/^```[^]*?^```/gm, "");

function linksOn(page: string) {
  const from = packageFile(page);
  return [...proseOf(from).matchAll(/\]\((?![a-z]+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([link, path, anchor]) => ({
    link,
    file: path ? resolve(dirname(from), path) : from,
    anchor,
  }));
}

function anchorsIn(file: string) {
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replaceAll(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every link and image in %s leads somewhere", (page) => {
  const broken = linksOn(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the README lists every page, and some page shows every image", () => {
  const missing = (files: string[], pages: string[]) =>
    files.filter((name) => !pages.flatMap(linksOn).some(({ file }) => file === packageFile(name)));
  expect(missing(DOCS, ["README.md"])).toEqual([]);
  expect(missing(inFolder("docs/images", ".png"), PAGES)).toEqual([]);
});

test("docs/commands.md names every command and option", () => {
  const page = readFileSync(packageFile("docs", "commands.md"), "utf8");
  const names = makeProgram("en").commands.flatMap((command) => [
    `freehold ${command.name()}`,
    ...command.options.map(({ long }) => long),
  ]);
  expect(names.filter((name) => !new RegExp(`${name}(?![\\w-])`).test(page))).toEqual([]);
});
