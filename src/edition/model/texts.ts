import type { Edition, Text } from "./edition.ts";

/** A copy with each text changed, always in the same order. The quiz is left as it is. */
export function mapTexts(edition: Edition, change: (text: Text) => Text): Edition {
  const changed = <Key extends string, Item extends Partial<Record<Key, Text>>>(item: Item, ...keys: Key[]): Item =>
    keys.reduce((copy, key) => (item[key] ? { ...copy, [key]: change(item[key]) } : copy), item);
  const { words, squares, groups, cards, crises, presets } = edition;
  return {
    ...changed(edition, "name", "about", "money"),
    words: Object.fromEntries(Object.entries(words).map(([word, text]) => [word, change(text)])),
    squares: squares.map((square) => changed(square, "name", "about")),
    groups: groups.map((group) => changed(group, "name", "title")),
    cards: cards.map((card) => changed(card, "text")),
    ...(crises && { crises: crises.map((crisis) => changed(crisis, "text")) }),
    presets: presets.map((preset) => ({
      ...changed(preset, "name", "about"),
      ...(preset.variants && { variants: preset.variants.map((variant) => changed(variant, "label")) }),
    })),
  };
}

export function textsOf(edition: Edition): Text[] {
  const texts: Text[] = [];
  mapTexts(edition, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}
