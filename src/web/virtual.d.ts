/** Made by scripts/web.mjs. */
declare module "virtual:editions" {
  const editions: readonly import("../edition/edition.ts").Edition[];
  export default editions;
}

/** Made by scripts/web-languages.mjs. Importing one fills that language's catalogues. */
declare module "virtual:words/*" {}
