import { expect, test } from "vitest";
import { sharedServer } from "../../src/web/online/addresses.ts";

const PUBLIC = "https://games.example/freehold/";

test.each([
  ["http://127.0.0.1:4680/#/table/BCDFGH", PUBLIC, PUBLIC],
  ["http://localhost:4680/", PUBLIC, PUBLIC],
  ["http://[::1]:4680/", PUBLIC, PUBLIC],
  ["http://127.0.0.1:4680/index.html?from=mail#/table/BCDFGH", null, "http://127.0.0.1:4680/"],
  ["http://localhost.example/play/#/table/BCDFGH", PUBLIC, "http://localhost.example/play/"],
])("a page at %s, on a server known as %s, shares %s", (page, publicUrl, shared) => {
  expect(sharedServer(page, publicUrl)).toBe(shared);
});
