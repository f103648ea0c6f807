import type { Page } from "playwright-core";

/** Runs in the page. */
const MISFITS = `(() => {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".table");
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".visually-hidden, svg");
  const faults = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    if (!isShown(node.parentElement)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      // The hyphen before a word's second part counts as a box of that part.
      range.setStart(node, index + Number(node.data[index - 1] === "\\u00ad"));
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1) faults.push("broken: " + word);
    }
  }
  const isWithin = (a, b) => Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) > -1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const [parts, frame] of [[".question button", ".question"], [".player .token, .player-cash", ".player"], [".road-stop", ".board-centre"], [".table-head > button", ".table-head"]]) {
    for (const part of [...root.querySelectorAll(parts)].filter(isShown)) {
      const box = part.getBoundingClientRect();
      const isWhole = part.scrollWidth <= Math.ceil(box.width) + 1;
      if (!isWhole || !isWithin(box, screen) || !isWithin(box, part.closest(frame).getBoundingClientRect())) faults.push("outside: " + part.textContent);
    }
  }
  return faults;
})()`;

/** Words broken without a hyphen, and parts that run out of their frame or off the screen. */
export const misfits = (page: Page) => page.evaluate<string[]>(MISFITS);
