/** Made by scripts/web.mjs. */
declare module "virtual:editions" {
  type Edition = import("../edition/model/edition.ts").Edition;
  /** The cards of `edition` lack their texts, which only a game needs, and a blank question stands for any quiz. */
  const editions: readonly {
    edition: Edition;
    loadCards: () => Promise<{ default: Edition["cards"] }>;
    loadQuiz?: () => Promise<{ default: Edition["quiz"] }>;
  }[];
  export default editions;
}

/** The address of the packed icons. */
declare module "virtual:icons" {
  const url: string;
  export default url;
}
