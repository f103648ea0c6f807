import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { deedsOf } from "../../../src/engine/ownership.ts";
import type { View } from "../../../src/engine/view.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { PageWording } from "../../../src/present/wording.ts";
import { RULE_SETS } from "../../support/rule-sets.ts";
import { misfits } from "./fit.ts";
import { gameWhere, openRig, PHONE, violations } from "./rig.ts";

const full = RULE_SETS["matador-full"];
const words = new PageWording(full.edition, "en");
const SIX = ["Freja", "Oskar", "Christoffer", "Ida", "Mathilde", "Bo"];
const STILL = { ...PHONE, reducedMotion: "reduce" } as const;

let rig: Awaited<ReturnType<typeof openRig>>;
beforeAll(async () => {
  rig = await openRig();
});
afterEach(() => expect(rig.errors.splice(0)).toEqual([]));
afterAll(() => rig.close());

test("my place, my next twelve squares and my deeds are in view while another player decides", async () => {
  const record = gameWhere(
    full,
    SIX.slice(0, 4),
    ({ state }) => state.round > 9 && state.decision?.type === "turn" && !state.players.some(({ jailed }) => jailed),
  );
  const { view } = new RecordedGame(record);
  const only = (view.state.current + 1) % 4;
  const { position } = view.state.players[only]!;
  const page = await rig.sit(record, { ...STILL, viewport: { width: 390, height: 844 } }, { only });
  const shown = (parts: string) => page.locator(parts).filter({ visible: true }).allTextContents();
  const ahead = Array.from({ length: 12 }, (_, step) => words.square((position + step + 1) % 40));
  expect(await shown(".road-here b, .road-name")).toEqual([words.square(position), ...ahead]);
  expect((await shown(".hand button > span")).toSorted()).toEqual(
    deedsOf(view, only)
      .map((square) => words.square(square))
      .toSorted(),
  );
  expect(await page.getAttribute('[data-tag="You"]', "data-seat")).toBe(String(only));
  expect(await violations(page)).toEqual([]);
  await page.locator(".road-stop").nth(6).tap();
  expect(await page.textContent("dialog h2")).toBe(ahead[6]);

  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.waitForSelector(".road", { state: "detached" });
});

test("six Danes, one of them in jail, fit a small phone either way up", async () => {
  const hasEveryWayOut = ({ state: { decision, players, current } }: View) =>
    decision?.type === "turn" && players[current]!.jailed && players[current]!.cards.length > 0;
  const page = await rig.sit(gameWhere(full, SIX, hasEveryWayOut), STILL, { language: "da" });
  expect(await misfits(page)).toEqual([]);
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await misfits(page)).toEqual([]);
});

test("the mortgage sheet names the debt, and counts down what is still needed", async () => {
  const record = gameWhere(
    full,
    SIX.slice(0, 3),
    (view) =>
      view.state.decision?.type === "debt" &&
      view.tally.portfolios[view.state.decision.seat]!.mortgages === 0 &&
      view.state.decision.bill.amount > view.state.players[view.state.decision.seat]!.cash + 4000,
  );
  const { decision } = record.snapshot.state;
  const debt = decision?.type === "debt" ? decision.bill.amount : 0;
  const page = await rig.sit(record, STILL);
  const expectShortfall = async () => {
    const cash = await page.evaluate<number>(`match.view.state.players[${decision!.seat}].cash`);
    await expect
      .poll(() => page.textContent(".shortfall"))
      .toBe(`The debt is ${words.money(debt)}. ${words.money(debt - cash)} still to raise.`);
    return cash;
  };
  await page.click('[data-choice="mortgage"]');
  const before = await expectShortfall();
  await page.locator('[data-deed][aria-disabled="false"]').first().press("Enter");
  expect(await expectShortfall()).toBeGreaterThan(before);
});

test.each(["no-preference", "reduce"] as const)("money moves unless motion is reduced: %s", async (reducedMotion) => {
  const record = gameWhere(full, SIX.slice(0, 3), ({ state }) => state.decision?.type === "buy");
  const { current, players } = record.snapshot.state;
  const price = new RecordedGame(record).view.board.deeds[players[current]!.position]!.price;
  const page = await rig.sit(record, { ...PHONE, reducedMotion });
  await page.click('[data-choice="buy"]');
  await expect
    .poll(() => page.textContent(`[data-seat="${current}"] .player-money`))
    .toBe(words.money(players[current]!.cash - price));
  const notes = await page.locator(`.banknotes [data-sum="${words.money(price)}"]`).count();
  expect(notes > 0).toBe(reducedMotion !== "reduce");
});
