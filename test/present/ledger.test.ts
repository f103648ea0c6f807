import Papa from "papaparse";
import { expect, test } from "vitest";
import { ledgerCsv } from "../../src/present/ledger.ts";
import { openEdition } from "../../src/node/edition-files.ts";
import { played } from "../support/played.ts";
import { fullMatador } from "../support/sitting.ts";

const GAMES = ["save-the-planet", "matador", "classic"].flatMap((name) => {
  const edition = openEdition(name).edition!;
  return edition.presets.map(({ id }) => ({ name, edition, rules: id }));
});

const rowsOf = (csv: string) => Papa.parse<string[]>(csv.trim()).data.slice(1);

test.each(GAMES)("each line of a ledger adds up, and the last is the final cash: $name $rules", (game) => {
  const { record } = played(game, { rounds: 60 });
  const rows = rowsOf(ledgerCsv(record, "en"));
  for (const [seat, { name }] of record.seats.entries()) {
    const book = rows.filter(([player]) => player === name);
    let sum = 0;
    expect(book.map((row) => Number(row[7]))).toEqual(book.map((row) => (sum += Number(row[5]) - Number(row[6]))));
    expect(sum).toBe(record.snapshot.state.players[seat].cash);
    expect(book.length).toBeGreaterThan(3);
    expect(book.slice(1).filter(([, , what, , party]) => !what || !party)).toEqual([]);
  }
});

test.each(["en", "da"] as const)("names stay text in both of their columns: %s", (language) => {
  const names = ['=A1,"x"', "@B;1", "-1", "007"];
  const rows = rowsOf(ledgerCsv(played(fullMatador, { names }).record, language));
  const guarded = names.map((name) => `'${name}`);
  expect(new Set(rows.map(([player]) => player))).toEqual(new Set(guarded));
  expect(rows.map((row) => row[4])).toEqual(expect.arrayContaining(guarded));
});
