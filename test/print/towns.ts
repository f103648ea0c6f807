import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const STREETS = ["Æblegården", "Żółta Łąka", "Οδός Αθηνάς", "Mill Lane", "<b>{x}</b> (Quay) \\", "Harbour Row"];

const padded = (text: string, filler: string, length: number) =>
  `${text} ${filler.repeat(length)}`.slice(0, length).trim();
const quoted = (cells: unknown[]) => cells.map((cell) => `"${String(cell)}"`).join(",");

/** Writes an edition of any size. With `long`, every text and rent ladder is as long as it may be. */
export function writeTown(folder: string, count: number, { long = false, name = "Harbour Town" } = {}) {
  const called = (text: string) => (long ? padded(text, "Wm", 40) : text);
  const told = (text: string) => (long ? `${padded(text, "and so the tale goes on ", 294)} Fin.` : text);
  const rents = Array.from({ length: long ? 11 : 4 }, (_, level) => (level + 1) * (long ? 1_234_567 : 15));
  const others: Record<number, unknown[]> = {
    0: [called("Start"), "Start"],
    3: [called("Luck"), "Chance", "", "", "", "", 1],
    5: [called("Fate"), "Chance", "", "", "", "", 2],
    7: [called("Lock-up"), "Jail"],
    11: [called("Toll"), "Tax", "", "", "", 75],
    17: [called("Caught"), "Go to jail"],
  };
  const header = ["Name", "Type", "Group", "Price", "House cost", "Amount", "Deck", "About"];
  header.push(...rents.map((_, level) => `Rent ${level}`));
  const groups = new Set<string>();
  const rows = Array.from({ length: count }, (_, index) => {
    const other = others[index];
    if (other) return header.map((_name, column) => other[column] ?? "");
    const group = called(`Ward ${Math.floor(index / 4)}`);
    groups.add(group);
    const street = called(`${index} ${STREETS[index % STREETS.length]}`);
    return [street, "Property", group, 100 + 10 * index, 50, "", "", told("It matters."), ...rents];
  });
  const cards = [
    ["Deck", "Effect", "Amount", "Text"],
    [1, "Receive", 50, told("Zażółć gęślą jaźń.")],
    [2, "Pay", 25, told("Καλημέρα κόσμε.")],
  ];
  const yaml = [
    "format: 1",
    `name: "${called(name)}"`,
    `about: "${told("A town by the sea.")}"`,
    'money: "# zł"',
    "settings: { starting-cash: 1500, start-bonus: 200, jail-fine: 50 }",
    "groups:",
  ];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "edition.yaml"), [...yaml, ...[...groups].map((group) => `  ${group}:`)].join("\n"));
  writeFileSync(join(folder, "board.csv"), [header, ...rows].map(quoted).join("\n"));
  writeFileSync(join(folder, "cards.csv"), cards.map(quoted).join("\n"));
  return folder;
}
