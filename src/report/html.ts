/** Markup that is safe to put in a page. Only `html` makes it, so anything else is text. */
export interface Html {
  readonly markup: string;
}

type Part = string | number | Html | readonly Part[];

export function html(literals: TemplateStringsArray, ...parts: readonly Part[]): Html {
  return { markup: literals.map((literal, index) => literal + markupOf(parts[index] ?? "")).join("") };
}

function markupOf(part: Part): string {
  if (typeof part === "number") return String(Math.round(part * 100) / 100);
  if (typeof part === "string") return part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return "markup" in part ? part.markup : part.map(markupOf).join("");
}
