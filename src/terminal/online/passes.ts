import fs from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { randomSuffix } from "../../formats/save-names.ts";
import { isRunningElsewhere, ownerMark } from "../../node/process-mark.ts";
import { StoreError, writtenMs } from "../../node/save-files.ts";
import { attempt, renameFile } from "../../node/whole-file.ts";

const LARGEST_FILE = 10_000;
const PLACE = v.object({
  server: v.string(),
  code: v.string(),
  token: v.string(),
  name: v.string(),
  asked: v.picklist(["player", "spectator"]),
});

/** A pass, with whom it is for and the role that they asked for. */
export type Place = v.InferOutput<typeof PLACE>;
export type KeptPlace = Place & { readonly file: string };

/** The passes in the data folder. A file's name says which process holds it, so a rename hands it over atomically. */
export class Passes {
  readonly #folder: string;
  #held: string | undefined;

  constructor(home: string) {
    this.#folder = join(home, "passes");
  }

  get isHolding(): boolean {
    return this.#held !== undefined;
  }

  /** Those that no running terminal holds, newest first. A token is only ever offered to the server that gave it. */
  free(server: string): KeptPlace[] {
    return (attempt(() => fs.readdirSync(this.#folder)) ?? [])
      .filter((name) => !isRunningElsewhere(name.split(".").at(-2) ?? "", writtenMs(join(this.#folder, name))))
      .flatMap((name) => attempt(() => read(join(this.#folder, name))) ?? [])
      .filter((place) => place.server === server)
      .toSorted((a, b) => writtenMs(b.file) - writtenMs(a.file));
  }

  /** False if another terminal got there first. */
  claim({ file }: KeptPlace): boolean {
    const own = this.#newFile();
    try {
      renameFile(file, own);
    } catch {
      return false;
    }
    attempt(() => fs.utimesSync(own, new Date(), new Date()));
    this.#held = own;
    return true;
  }

  /** Throws a StoreError. */
  keep(place: Place): void {
    const file = this.#newFile();
    try {
      fs.mkdirSync(this.#folder, { recursive: true });
      fs.writeFileSync(file, `${JSON.stringify(place)}\n`, { mode: 0o600, flag: "wx", flush: true });
    } catch (error) {
      attempt(() => fs.unlinkSync(file));
      throw new StoreError("write", file, error);
    }
    this.#held = file;
  }

  forget(): void {
    const file = this.#held;
    this.#held = undefined;
    if (file) attempt(() => fs.unlinkSync(file));
  }

  #newFile(): string {
    return join(this.#folder, `${randomSuffix()}.${ownerMark()}.json`);
  }
}

function read(file: string): KeptPlace | undefined {
  const stats = fs.statSync(file);
  if (!stats.isFile() || stats.size > LARGEST_FILE) return undefined;
  return { ...v.parse(PLACE, JSON.parse(fs.readFileSync(file, "utf8"))), file };
}
