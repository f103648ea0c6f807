/** Made by scripts/web.mjs. */
declare module "virtual:editions" {
  type Edition = import("../edition/model/edition.ts").Edition;
  type Text = import("../edition/model/edition.ts").Text;
  type Fetchers<Value> = Readonly<Record<string, () => Promise<{ default: Value }>>>;
  /** Every text is empty, and a blank question stands for any quiz. */
  export const editions: readonly Edition[];
  /** By language, the texts of all the editions, in the order of `textsOf`. */
  export const texts: Fetchers<readonly Text[]>;
  /** By edition. */
  export const quizzes: Fetchers<Edition["quiz"]>;
}

/** The address of the packed icons. */
declare module "virtual:icons" {
  const url: string;
  export default url;
}

/** The address of the `Player` of exported games, as JSON. */
declare module "virtual:player" {
  const url: string;
  export default url;
}
