/** Made by scripts/web.mjs. */
declare module "virtual:editions" {
  const editions: readonly import("../edition/model/edition.ts").Edition[];
  export default editions;
}
