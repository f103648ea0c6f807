import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editionOrFail } from "../../src/node/load-edition.ts";
import { freehold, scratch } from "../cli/command.ts";
import { boardWith, sidewaysPhoto } from "../edition/pictures.ts";
import { frozenV3 } from "../release/together.ts";
import { describeWith } from "../support/programs.ts";
import { STREETS, writeTown } from "./towns.ts";

const SLOW = { timeout: 120_000 };
const run = (program, ...args) => execFileSync(program, args, { maxBuffer: 1e8 });
/** Text without its spaces, so that it does not matter where lines break. */
const packed = (text) => text.replace(/\s/g, "");

function printed(args, env = {}) {
  const file = join(scratch(), "my game.pdf");
  const { status, stdout, stderr } = freehold(["print", ...args, "--out", file], { env });
  expect(status, stderr).toBe(0);
  const pages = String(run("pdftotext", "-raw", file, "-"))
    .split("\f")
    .slice(0, -1)
    .map(packed);
  const part = (title) => pages.filter((page) => page.startsWith(packed(title))).join("");
  return { file, stdout, stderr, pages, part, info: String(run("pdfinfo", file)) };
}

/** The pages with any ink within 8 mm of the edge, at one pixel to the millimetre. */
function pagesInkedAtTheEdge(file) {
  const folder = scratch();
  run("pdftoppm", "-gray", "-r", "25.4", file, join(folder, "page"));
  expect(readdirSync(folder).length).toBeGreaterThan(5);
  return readdirSync(folder).filter((name) => {
    const image = readFileSync(join(folder, name));
    const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(image.toString("latin1", 0, 30));
    return image.subarray(header.length).some((grey, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      return grey < 250 && Math.min(x, y, width - 1 - x, height - 1 - y) < 8;
    });
  });
}

describeWith("pdftotext", "freehold print", () => {
  test("puts a photograph on its square, its deed, a card and the cover, and embeds it once", SLOW, async () => {
    const folder = scratch();
    writeFileSync(join(folder, "board.csv"), boardWith(["hall.jpg", "🏰"]));
    writeFileSync(join(folder, "cards.csv"), "Text,Effect,Amount,Picture\nA party,Receive,5,hall.jpg");
    writeFileSync(join(folder, "edition.yaml"), "cover-picture: hall.jpg");
    writeFileSync(join(folder, "hall.jpg"), await sidewaysPhoto());
    const { file, pages } = printed([folder]);
    const images = String(run("pdfimages", "-list", file))
      .trim()
      .split("\n")
      .slice(2);
    const cells = images.map((line) => line.trim().split(/ +/));
    const titles = cells.map(([page]) => /^(?:Print|Board|Deeds|Cards)/.exec(pages[Number(page) - 1])![0]);
    expect([...new Set(titles)]).toEqual(["Print", "Board", "Deeds", "Cards"]);
    expect(new Set(cells.map((cell) => cell[10])).size).toBe(1);
  });

  test("adds the track, the powers and the crises to a game with a meter, and to no other", SLOW, () => {
    const { file, part } = printed([frozenV3("island"), "--rules", "together"]);
    expect(part("The meter")).toContain(packed("Start at 40 with one player; 30 with 2 players"));
    expect(
      part("The meter")
        .match(/\d+(?=Crisis)/g)!
        .map((digits) => /(1[258]0|[369]0)$/.exec(digits)![1]),
    ).toEqual(["30", "60", "90", "120", "150", "180"]);
    expect(part("Deeds")).toContain(packed("Each step in Dunes takes the sea down by 6."));
    expect(part("Powers")).toContain(packed("Farms: a lap brings 100 120 140 160 180"));
    expect(
      part("Crisis cards").split(packed("Unless someone buys or builds in Dunes in time, the sea jumps by 15.")),
    ).toHaveLength(3);
    expect(part("Rules")).toContain(packed("lay a crisis card face up"));
    expect(pagesInkedAtTheEdge(file)).toEqual([]);

    const { pages } = printed([frozenV3("island"), "--set", "turn-limit=20"]);
    expect(pages.join()).not.toMatch(/crisis|meter|Eachstep/i);
    expect(pages[1]).toContain(packed("The last is round 20 with one player; 10 with 2 players; 7 with 3 players"));
  });

  test("makes all of Save The Planet, with the fonts embedded", SLOW, () => {
    const { file, stdout, stderr, pages, part, info } = printed(["save-the-planet"]);
    const { squares, cards } = editionOrFail("save-the-planet", "en");
    expect(stderr).toBe("");
    expect(stdout).toContain(`${pages.length} pages of A4`);
    expect(info).toMatch(/Title: +Save The Planet[^]*\(A4\)/);
    for (const { name, about, kind } of squares) {
      expect(part("Board")).toContain(packed(name.en));
      if (kind === "property") expect(part("Deeds")).toContain(packed(about.en));
    }
    for (const { text } of cards) expect(part("Cards")).toContain(packed(text.en));
    expect(part("Cards")).toContain(packed("Move forward to Collect Funding."));
    expect(part("Board")).toContain(packed("joins sheet 2"));
    expect(part("Deeds")).toContain(packed("with a major development"));
    expect(part("Money")).toContain("£500");
    expect(pages.at(-1)).toMatch(/^Tokensandbuildings/);
    const fonts = String(run("pdffonts", file)).trim().split("\n").slice(2);
    expect(fonts).toEqual(Array(3).fill(expect.stringMatching(/FiraSans.* yes +yes +yes/)));
    expect(pagesInkedAtTheEdge(file)).toEqual([]);
  });

  test("has one page of rules that follow the flags, without the turn timer", SLOW, () => {
    const flags = ["--rules", "full", "--rounds", "17", "--set", "start-bonus=4321", "--set", "turn-timer=45"];
    const { pages, part } = printed(["matador", ...flags]);
    expect(part("Rules")).toBe(pages[1]);
    for (const words of ["after round 17", "4,321 kr", "auctioned"]) expect(pages[1]).toContain(packed(words));
    expect(pages[1]).not.toContain("seconds");
    expect(part("Money")).toMatch(/Matador1kr/);
  });

  test("takes the language and the paper from the locale, unless told otherwise", SLOW, () => {
    const danish = printed(["matador", "--paper", "letter"], { LANG: "da_DK.UTF-8" });
    expect(danish.info).toContain("(letter)");
    expect(danish.part("Skøder")).toContain("Rådhuspladsen");
    expect(printed(["save-the-planet"], { LANG: "en_US.UTF-8" }).info).toContain("(letter)");
  });

  test.each([8, 23, 200])("prints every name on a board of %i squares as it was typed", SLOW, (count) => {
    const { file, stderr, part } = printed([writeTown(join(scratch(), "town"), count), "--paper", "letter"]);
    expect(stderr).toBe("");
    for (let index = 1; index < count; index++) {
      if ([3, 5, 7, 11, 17].includes(index)) continue;
      const name = packed(`${index} ${STREETS[index % STREETS.length]}`);
      expect([name, part("Board").includes(name), part("Deeds").includes(name)]).toEqual([name, true, true]);
    }
    expect(part("Cards")).toMatch(/Luck·Deck1Zażółćgęśląjaźń\.Receive50zł.*Fate·Deck2Καλημέρακόσμε\.Pay25zł/);
    expect(pagesInkedAtTheEdge(file)).toEqual([]);
  });

  test("fits the longest texts and rent ladders that an edition may have", SLOW, () => {
    const { file, part } = printed([writeTown(join(scratch(), "town"), 9, { long: true })]);
    expect(part("Deeds").match(/Fin\./g)).toHaveLength(5);
    expect(part("Cards").match(/Fin\./g)).toHaveLength(2);
    expect(pagesInkedAtTheEdge(file)).toEqual([]);
  });

  test("reports letters that the font lacks, and marks their place", SLOW, () => {
    const { stderr, pages } = printed([writeTown(join(scratch(), "town"), 8, { name: "Old 東京 🙂" })]);
    expect(stderr).toContain("the font lacks 東 (U+6771), 京 (U+4EAC), 🙂 (U+1F642).");
    expect(pages[0]).toContain("Old???");
  });
});

test.each([
  ["absent/game.pdf", 1, "its folder does not exist"],
  ["folder.pdf", 1, "it is a folder"],
  ["board.csv/game.pdf", 1, "part of its path is not a folder"],
  [`${"x".repeat(300)}.pdf`, 1, "the name is too long"],
  ["board.csv", 2, "End it in .pdf"],
])("a bad --out is explained and changes nothing (%#)", SLOW, (out, expected, message) => {
  const folder = scratch();
  mkdirSync(join(folder, "folder.pdf"));
  writeFileSync(join(folder, "board.csv"), "mine");
  const { status, stderr } = freehold(["print", "save-the-planet", "--out", join(folder, out)]);
  expect([status, stderr]).toEqual([expected, expect.stringContaining(message)]);
  expect(readdirSync(folder).toSorted()).toEqual(["board.csv", "folder.pdf"]);
  expect(readFileSync(join(folder, "board.csv"), "utf8")).toBe("mine");
});
