/** For a page to evaluate: the stored text of the game that it shows, with the pages of its journal. */
export const STORED_TEXT = `(() => {
  const id = location.hash.split("/")[2];
  const pages = Object.keys(localStorage).filter((key) => key.startsWith("freehold.journal." + id));
  pages.sort((a, b) => a.split(".").at(-1) - b.split(".").at(-1));
  return ["freehold.game." + id, ...pages].map((key) => localStorage.getItem(key)).join("");
})()`;
