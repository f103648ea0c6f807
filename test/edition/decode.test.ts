import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decode } from "../../src/edition/read/decode.ts";
import { BOARD, brief, read } from "./sample.ts";

const utf16 = (text) => Buffer.from(text, "utf16le");

describe.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80").replace("’", "\x92"), "latin1")],
  ["UTF-16 LE", utf16],
  ["UTF-16 BE", (text) => utf16(text).swap16()],
  ["UTF-16 LE with a mark", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16 BE with a mark", (text) => utf16(`\ufeff${text}`).swap16()],
])("%s", (_, encode) => {
  test.each([
    ["one short line", "name: Ærø\n"],
    ["an accent in the last byte", "Name,Type\nRest,Café"],
    ["signs that Latin-1 lacks", "Name,Price\nBaker’s Row,€100\n"],
    ["mostly digits and commas", "Prøv lykken,2, chance,,,,,,,,,\nGrønningen,4800,400,2000,6000,15000\n"],
    ["a first accent far down", `${"Elm Row,Property,100\n".repeat(10_000)}Søgade,Rest,\n`],
  ])("%s", (_name, text) => {
    expect(decode(encode(text))).toBe(text);
  });
});

test.each([
  ["a picture", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1")],
  ["a PDF", "%PDF-1.7\n1 0 obj\n"],
  ["a packed sheet", gzipSync(BOARD)],
  ["every byte in turn", Uint8Array.from({ length: 256 }, (_, byte) => byte)],
])("%s is not text", (_, board) => {
  expect(brief(read({ board }))).toEqual(["board.csv not-text"]);
});

test.each(["BMX Town", "MZ Park", "ID3", "RIFF RAFF"])("a sheet may have the title %s", (title) => {
  expect(read({ board: `${title}\n${BOARD}` }).edition).toEqual(read().edition);
});
