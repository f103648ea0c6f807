import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import type { Settings } from "../../../src/engine/settings.ts";
import { tradableDeeds } from "../../../src/engine/trade.ts";
import type { View } from "../../../src/engine/view.ts";
import type { Move } from "../../../src/match/record.ts";
import { RecordedGame } from "../../../src/match/recorded-game.ts";
import { offerOutcome } from "../../../src/present/choices.ts";
import { deedChoices } from "../../../src/present/deed-choices.ts";
import { narrateHistory } from "../../../src/present/history.ts";
import { PageWording, Wording } from "../../../src/present/wording.ts";
import { RULE_SETS, type Rules } from "../../support/rule-sets.ts";
import { misfits } from "./fit.ts";
import { gameWhere, LONG_NAMES, openRig, PHONE, PROJECTOR, violations } from "./rig.ts";

const { "matador-full": full, "matador-simple": simple, "save-the-planet": planet } = RULE_SETS;
const NAMES = ["Ada", "Bo", "Cy"];
const STILL = { ...PHONE, reducedMotion: "reduce" } as const;

let rig: Awaited<ReturnType<typeof openRig>>;
beforeAll(async () => {
  rig = await openRig();
});
afterEach(() => expect(rig.errors.splice(0)).toEqual([]));
afterAll(() => rig.close());

const asks =
  (type: string, round = 0) =>
  ({ state }: View) =>
    state.decision?.type === type && state.round >= round;
const withSettings = (rules: Rules, changes: Partial<Settings>) => ({
  ...rules,
  settings: { ...rules.settings, ...changes },
});
const canBuild = (view: View) =>
  asks("turn")(view) && deedChoices(new Wording(full.edition, "en"), view, view.state.current, "build").length > 1;
const choice = (page: Page, id: string) => page.locator(`[data-choice="${id}"]`);
const focused = (page: Page) => page.evaluate<string>("document.activeElement.outerHTML.split('>')[0]");
const SETTLED = '.table[data-busy="false"]:not([data-settling])';
const settled = (page: Page) => page.waitForSelector(SETTLED);
const stopClock = async (page: Page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
};

async function sit(...args: Parameters<typeof rig.sit>) {
  const page = await rig.sit(...args);
  const moves = () => page.evaluate<Move[]>(`match.history.moves.slice(${args[0].moves.length})`);
  return { page, moves, actions: async () => (await moves()).map(({ action }) => action) };
}

describe("on a small phone", () => {
  const cases = [
    ...["turn", "buy", "bid", "offer", "debt", "inherit"].map((type) => [type, full, LONG_NAMES] as const),
    ...["rent", "tax", "build"].map((type) => [type, simple, LONG_NAMES] as const),
    ["turn", planet, NAMES] as const,
  ];
  test.each(cases)("a %s question has large buttons in view, and passes axe", async (type, rules, names) => {
    const colorScheme = type.length % 2 ? "dark" : "light";
    const { page } = await sit(gameWhere(rules, [...names], asks(type, 3)), { ...STILL, colorScheme });
    const boxes = await Promise.all((await page.locator(".question button").all()).map((one) => one.boundingBox()));
    expect(boxes.length).toBeGreaterThan(1);
    expect(boxes.filter((box) => !box || box.y + box.height > 640 || Math.min(box.width, box.height) < 44)).toEqual([]);
    expect(
      await page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"),
    ).toEqual([360, 640]);
    expect(await misfits(page)).toEqual([]);
    expect(await violations(page)).toEqual([]);
  });
});

test("every dialog passes axe and gives the focus back, and names stay text", async () => {
  const record = gameWhere(withSettings(full, { dice: "manual" }), LONG_NAMES, canBuild);
  const { page } = await sit(record, { ...PROJECTOR, reducedMotion: "reduce" }, { language: "da" });
  expect(await violations(page)).toEqual([]);
  expect(await page.locator(".player-name").allTextContents()).toContain(LONG_NAMES[5]);
  const openers = ["roll", "trade", "build"].map((id) => `[data-choice="${id}"]`);
  for (const opener of [...openers, '[data-square="1"]', '[data-seat="0"]', "text=Regler", "text=Forløb"]) {
    await page.press(opener, "Enter");
    await page.waitForSelector("dialog[open]");
    expect([opener, await violations(page)]).toEqual([opener, []]);
    await page.keyboard.press("Escape");
    await page.waitForSelector("dialog", { state: "detached" });
    expect(await page.locator(opener).evaluate((element) => element.matches(":focus"))).toBe(true);
  }
});

test("the board is one tab stop, with arrow keys round it", async () => {
  const { page } = await sit(gameWhere(full, NAMES, asks("turn")), STILL);
  await page.press('[data-square="0"]', "ArrowLeft");
  expect(await focused(page)).toContain("Rådhuspladsen");
  await page.keyboard.press("Tab");
  expect(await focused(page)).toContain('data-seat="0"');
});

test("no number of presses on “Skip ahead” answers the next question", async () => {
  const { page, actions } = await sit(gameWhere(simple, NAMES, asks("turn")), PHONE);
  // With the clock stopped, the move ends only by being hurried.
  await stopClock(page);
  await page.keyboard.press("Enter");
  await page.waitForSelector('[data-busy="true"]');
  await page.keyboard.press("Enter");
  await page.waitForSelector("[data-decision]");
  await page.keyboard.press("Enter");
  expect(await actions()).toEqual([{ type: "roll" }]);
  for (let press = 0; press < 3; press++) {
    await page.clock.runFor(1000);
    await page.keyboard.press("Enter");
  }
  expect(await actions()).toEqual([{ type: "roll" }]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await actions()).toHaveLength(2);
});

test("a double click or a held key answers once", async () => {
  const { page, actions } = await sit(gameWhere(full, NAMES, asks("bid")), STILL);
  await choice(page, "bid").dblclick();
  expect(await actions()).toHaveLength(1);
  await settled(page);
  await choice(page, "pass").focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  expect(await actions()).toHaveLength(2);
});

test("Enter alone plays on, and each event is announced once", async () => {
  const record = gameWhere(simple, NAMES, asks("turn"));
  const { page, moves } = await sit(record, STILL);
  await page.evaluate(`window.heard = [];
    new MutationObserver((changes) => heard.push(...changes.flatMap((change) => [...change.addedNodes].flatMap((node) => [...node.children]).map((line) => line.textContent.trimEnd()))))
      .observe(document.querySelector("[role=log]"), { childList: true })`);
  await stopClock(page);
  for (let press = 0; press < 40; press++) {
    await page.keyboard.press("Enter");
    do await page.clock.runFor(400);
    while ((await page.locator(SETTLED).count()) === 0);
  }
  const history = { ...record, moves: await moves() };
  const told = narrateHistory(new PageWording(record.edition, "en", record.seats), history, 0).map(({ text }) => text);
  const heard = await page.evaluate<string[]>("heard");
  expect(history.moves).toHaveLength(40);
  expect(heard.filter((text) => !/^\w+, /.test(text))).toEqual(told);
});

test("the focus goes to the first button when its own goes away", async () => {
  const { page } = await sit(gameWhere(simple, NAMES, asks("buy")), STILL);
  await choice(page, "decline").press("Enter");
  expect(await focused(page)).toContain('data-choice="roll"');
});

test("another seat’s move arrives unasked, and leaves the focus alone", async () => {
  const { page } = await sit(gameWhere(planet, NAMES, asks("turn")), PHONE, { only: 2 });
  expect(await page.locator("[data-choice]").count()).toBe(0);
  await page.focus('[data-square="3"]');
  await page.evaluate('match.act({ type: "roll" })');
  await settled(page);
  expect(await page.textContent("[role=log]")).toContain("Ada lands on");
  expect(await focused(page)).toContain('data-square="3"');
});

test.each([
  ["refuse", simple, "rent"],
  ["concede", full, "debt"],
])("to %s takes a confirmation", async (id, rules, type) => {
  const { page, actions } = await sit(gameWhere(rules, NAMES.slice(1), asks(type)), STILL);
  await choice(page, id).tap();
  expect(await actions()).toEqual([]);
  await page.click("[data-confirm]");
  expect(await actions()).toEqual([{ type: id }]);
  await page.waitForFunction(() => "isOver" in globalThis);
});

test("a bid above the cash in hand shows the plan, then raises and bids", async () => {
  const record = gameWhere(
    full,
    NAMES,
    (view) => asks("bid")(view) && view.tally.portfolios[view.state.decision!.seat]!.deeds.length > 2,
  );
  const { players, decision } = record.snapshot.state;
  const amount = players[decision!.seat]!.cash + 1;
  const { page, actions } = await sit(record, STILL);
  await page.getByLabel("Your bid").fill("lots");
  await page.keyboard.press("Enter");
  expect(await page.textContent(".question-notice")).toContain("Type a whole sum");
  await page.getByLabel("Your bid").fill(amount.toLocaleString("da"));
  await page.keyboard.press("Enter");
  expect(await page.textContent("dialog")).toContain("You will then have");
  await page.click("[data-confirm]");
  await expect.poll(actions).toEqual([
    { type: "raise", amount },
    { type: "bid", amount },
  ]);
});

test("building goes on in one dialog, and shows on the board", async () => {
  const { page, actions } = await sit(gameWhere(full, NAMES, canBuild), PHONE);
  const before = await page.locator(".tile .building").count();
  await choice(page, "build").click();
  await page.click('[data-deed][aria-disabled="false"]');
  await settled(page);
  expect(await actions()).toMatchObject([{ type: "build" }]);
  expect(await page.locator(".tile .building").count()).toBe(before + 1);
  expect(await focused(page)).toContain("data-deed");
  const [board, sheet] = await Promise.all([".board", "dialog"].map((part) => page.locator(part).boundingBox()));
  expect(sheet!.y).toBeGreaterThanOrEqual(board!.y + board!.height);
});

test("a counter-offer starts from the offer, turned round", async () => {
  const record = gameWhere(full, NAMES, asks("offer"));
  const { decision } = record.snapshot.state;
  const { from, to, give, take } = (decision as typeof decision & { type: "offer" }).offer;
  const { page, actions } = await sit(record, STILL);
  await choice(page, "counter").click();
  await page.locator("dialog input").last().fill("123");
  await page.click("[data-confirm]");
  expect(await actions()).toEqual([
    { type: "offer", offer: { from: to, to: from, give: take, take: { ...give, cash: 123 } } },
  ]);
  expect(await page.locator("dialog").count()).toBe(0);
});

test("a swap is one deed from each side", async () => {
  const record = gameWhere(
    planet,
    NAMES,
    (view) => asks("turn")(view) && view.tally.portfolios.every(({ deeds }) => deeds.length > 0),
  );
  const { page, actions } = await sit(record, STILL);
  await choice(page, "trade").click();
  for (const side of await page.locator(".trade-side").all()) await side.locator("[data-deed]").first().click();
  await page.click("[data-confirm]");
  expect(await actions()).toMatchObject([
    { offer: { give: { deeds: [expect.any(Number)] }, take: { deeds: [expect.any(Number)] } } },
  ]);
});

test("a computer player says why it turns an offer down, and a hint is heard", async () => {
  const record = gameWhere(full, NAMES, asks("turn", 4));
  const { current } = record.snapshot.state;
  const seats = record.seats.map((seat, index) => (index === current ? seat : { ...seat, bot: "steady" }));
  const { page, moves } = await sit({ ...record, seats }, STILL);
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("[role=log] >> text=A hint.").waitFor({ state: "attached" });
  await choice(page, "trade").click();
  await page.locator(".trade-side").last().locator("[data-deed]").first().click();
  await page.click("[data-confirm]");
  await expect.poll(moves).toHaveLength(2);
  const remark = await page.locator('.log [data-kind="remark"]').textContent();
  expect(remark).toContain(seats[(await moves())[1]!.seat]!.name);
  expect(await page.textContent(".stage-news")).toBe(remark!.trim());
});

test("real dice are entered", async () => {
  const { page, actions } = await sit(gameWhere(withSettings(simple, { dice: "manual" }), NAMES, asks("turn")), STILL);
  await choice(page, "roll").click();
  await page.getByRole("group", { name: "Die 1" }).getByLabel("3").check();
  await page.getByRole("group", { name: "Die 2" }).getByLabel("6").check();
  await page.click("[data-confirm]");
  expect(await actions()).toEqual([{ type: "roll", dice: [3, 6] }]);
});

test("the countdown warns, a deserted game pauses, and carrying on answers nothing", async () => {
  const { page, actions } = await sit(gameWhere(planet, ["Ada"], asks("turn")), STILL);
  await stopClock(page);
  await page.keyboard.press("Shift");
  await page.clock.runFor(21_000);
  expect(await page.getByRole("timer").textContent()).toMatch(/^(9|10) s$/);
  expect(await page.textContent("[role=log]")).toContain("10 seconds left");
  await page.clock.runFor(10_000);
  await page.getByRole("button", { name: "Carry on" }).dblclick();
  await choice(page, "roll").waitFor();
  expect(await actions()).toEqual([{ type: "timeout" }]);
});

test("the timer waits behind an open dialog, but not for ever", async () => {
  const { page, actions } = await sit(gameWhere(planet, NAMES, asks("turn")), STILL);
  await stopClock(page);
  await page.getByRole("button", { name: "Rules" }).click();
  await page.clock.runFor(200_000);
  expect(await actions()).toEqual([]);
  await page.clock.runFor(80_000);
  expect(await actions()).toEqual([{ type: "timeout" }]);
});

test("an auction shows who must decide, and a second press does not pass for the next person", async () => {
  const record = gameWhere(
    full,
    NAMES,
    (view) => asks("bid")(view) && view.state.decision!.seat !== view.state.current,
  );
  const { page, actions } = await sit(record, STILL);
  const shown = () =>
    page
      .locator('.player[aria-current="true"] .player-name, .question-whose, [data-choice="pass"] small')
      .allTextContents();
  const naming = (name?: string) => [`${name} decides`, ` for ${name}`, name];
  expect(await shown()).toEqual(naming(record.seats[record.snapshot.state.decision!.seat]!.name));
  await stopClock(page);
  await choice(page, "pass").press("Enter");
  await page.keyboard.press("Enter");
  expect(await actions()).toHaveLength(1);
  expect(await shown()).toEqual(
    naming(record.seats[await page.evaluate<number>("match.view.state.decision.seat")]!.name),
  );
});

test("an offer and its counter say who would own a whole group, and neither answer is urged", async () => {
  const isWeighty = (view: View) =>
    view.state.decision?.type === "offer" &&
    offerOutcome(new Wording(full.edition, "en"), view, view.state.decision.offer).length > 0;
  const { page } = await sit(gameWhere(full, NAMES, isWeighty), STILL);
  const [sentence] = /\w+ would then own all of .+?\./.exec((await page.textContent(".question-text"))!)!;
  expect(await page.locator(".question .primary").count()).toBe(0);
  await choice(page, "counter").click();
  expect(await page.textContent("dialog [role=status]")).toContain(sentence);
});

test("a tax is two ways to pay, in sums that do not break", async () => {
  const { page } = await sit(gameWhere(simple, NAMES, asks("tax")), STILL);
  expect(await page.locator(".answer button").allTextContents()).toEqual([
    expect.stringMatching(/^Pay the fixed sum [\d,]+\u00a0kr\b/),
    expect.stringMatching(/^Pay 10% [\d,]+\u00a0kr\b/),
  ]);
});

describe("one slip costs nothing", () => {
  const centreOf = async (page: Page, selector: string) => {
    const { x, y, width, height } = (await page.locator(selector).first().boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  };
  const holdsDeeds = (count: number) => (view: View) =>
    asks("turn")(view) && view.tally.portfolios.every(({ deeds }) => deeds.length >= count);

  test.each(["build", "mortgage"] as const)("a second tap on %s never undoes the first", async (type) => {
    const words = new Wording(full.edition, "en");
    let square: number | undefined;
    const record = gameWhere(full, NAMES, (view) => {
      square = deedChoices(words, view, view.state.current, type)[0]?.action.square;
      return canBuild(view) && square !== undefined;
    });
    const { page, actions } = await sit(record, STILL);
    await page.tap(`[data-square="${square}"]`);
    const button = page.locator("dialog").getByRole("button", { name: new RegExp(`^${type}`, "i") });
    const { x, y, width, height } = (await button.boundingBox())!;
    for (let tap = 0; tap < 2; tap++) {
      // Slower than a double tap, which is dropped.
      await page.waitForTimeout(600);
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    }
    expect(new Set((await actions()).map((action) => action.type))).toEqual(new Set([type]));
    expect(await button.boundingBox()).toMatchObject({ x, y: expect.closeTo(y, -1), width });
  });

  test("answers keep their order when the first cannot be afforded", async () => {
    const record = gameWhere(simple, NAMES, asks("buy"));
    record.snapshot.state.players[record.snapshot.state.current]!.cash = 1;
    const { page } = await sit(record, STILL);
    expect(await page.locator(".answer span").first().textContent()).toBe("Buy");
    expect(await focused(page)).toContain('data-choice="decline"');
  });

  test("“Skip ahead” is not where an answer appears, and a run of taps answers nothing", async () => {
    const { page, actions } = await sit(gameWhere(simple, NAMES, asks("turn")), PHONE);
    await stopClock(page);
    await page.keyboard.press("Enter");
    const [x, y] = await centreOf(page, "text=Skip ahead");
    await page.mouse.click(x, y);
    await page.waitForSelector("[data-decision]");
    expect((await page.locator(".answers").boundingBox())!.y).toBeGreaterThan(y + 22);
    const answer = await centreOf(page, "[data-choice]");
    for (let tap = 0; tap < 5; tap++) {
      await page.clock.runFor(250);
      await page.mouse.click(...answer);
    }
    expect(await actions()).toEqual([{ type: "roll" }]);
    await page.clock.runFor(400);
    await page.mouse.click(...answer);
    expect(await actions()).toHaveLength(2);
  });

  test("Enter neither passes nor bids when an auction opens", async () => {
    const { page, actions } = await sit(gameWhere(full, NAMES, asks("buy")), STILL);
    await choice(page, "decline").press("Enter");
    await choice(page, "pass").waitFor();
    await settled(page);
    await page.keyboard.press("Enter");
    expect(await actions()).toEqual([{ type: "decline" }]);
    expect(await focused(page)).toContain("question-text");
  });

  test.each(["click", "tap"])("a double %s on a dialog’s button does not press what lies beneath", async (way) => {
    const { page, actions } = await sit(gameWhere(full, NAMES, canBuild), STILL);
    await choice(page, "build").click();
    // Long enough for the click that opened the dialog to count no more.
    await page.waitForTimeout(600);
    const [x, y] = await centreOf(page, "dialog >> text=Done");
    await page.evaluate("window.clicks = 0; document.body.addEventListener('click', () => clicks++)");
    if (way === "click") await page.mouse.dblclick(x, y);
    else await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
    expect([await page.evaluate("clicks"), await page.locator("dialog").count(), await actions()]).toEqual([1, 0, []]);
  });

  test("a tax that cannot be paid says so and is confirmed, and the cheaper way is marked", async () => {
    const record = gameWhere(
      simple,
      NAMES,
      ({ state: { decision } }) => decision?.type === "tax" && decision.alternative > decision.bill.amount,
    );
    const { decision, players } = record.snapshot.state;
    if (decision?.type === "tax") players[decision.seat]!.cash = decision.bill.amount;
    const { page, actions } = await sit(record, STILL);
    expect(await choice(page, "pay").textContent()).toContain("cheaper");
    expect(await choice(page, "refuse").textContent()).toMatch(/^Pay 10% [\d,]+\u00a0kr.*puts you out/);
    await choice(page, "refuse").click();
    expect(await page.textContent("dialog")).toMatch(/puts you out.*The other way costs/);
    expect(await actions()).toEqual([]);
    await page.click("[data-confirm]");
    expect(await actions()).toEqual([{ type: "refuse" }]);
  });

  test("a long offer shows its money on a small phone, and that there is more", async () => {
    const table = new RecordedGame(gameWhere(full, NAMES.slice(1), holdsDeeds(11)));
    const from = table.view.state.current;
    const [give, take] = [from, 1 - from].map((seat) => ({
      deeds: tradableDeeds(table.view, seat),
      cash: 0,
      cards: 0,
    }));
    const cash = table.view.state.players[1 - from]!.cash;
    const offer = { from, to: 1 - from, give: give!, take: { ...take!, cash } };
    expect(table.act({ type: "offer", offer }).ok).toBe(true);
    const { page } = await sit(table.record(), STILL);
    const money = new PageWording(full.edition, "en").money(cash);
    expect(await choice(page, "accept").textContent()).toContain(`You pay ${money}`);
    const [sum, more] = await Promise.all(
      [".offer-cash", ".offer-more"].map((part) => page.locator(part).boundingBox()),
    );
    expect(sum!.y + sum!.height).toBeLessThan(more!.y);
    await page.getByRole("button", { name: "See the whole offer" }).click();
    expect(await page.locator("dialog .deed-name").count()).toBe(give!.deeds.length + take!.deeds.length);
    expect(await violations(page)).toEqual([]);
  });

  test("a trade draft outlasts a closed dialog, Back and a lost connection, until it is sent", async () => {
    const { page, actions } = await sit(gameWhere(full, NAMES, holdsDeeds(3)), STILL);
    const reopen = () => choice(page, "trade").press("Enter");
    const draft = async () => [
      await page.locator('dialog [aria-pressed="true"]').allTextContents(),
      await page.locator("dialog input").first().inputValue(),
    ];
    await reopen();
    const empty = await draft();
    await page.locator(".trade-partners button").last().click();
    for (const side of await page.locator(".trade-side").all()) await side.locator("[data-deed]").first().click();
    await page.locator("dialog input").first().fill("1");
    const written = await draft();
    expect(written[0]).toHaveLength(3);
    const interruptions = [
      [() => page.keyboard.press("Escape"), reopen],
      [() => page.goBack(), reopen],
      [() => page.evaluate("setOffline(true)"), () => page.evaluate("setOffline(false)")],
    ] as const;
    for (const [leave, comeBack] of interruptions) {
      await leave();
      await page.waitForSelector("dialog", { state: "detached" });
      await comeBack();
      expect(await draft()).toEqual(written);
    }
    await settled(page);
    await page.click("[data-confirm]");
    await choice(page, "decline").click();
    await settled(page);
    await reopen();
    expect([await actions(), await draft()]).toMatchObject([[{ type: "offer" }, { type: "decline" }], empty]);
  });
});

test("a card is put away when the next person is asked, and can still be read", async () => {
  const record = gameWhere(
    planet,
    NAMES,
    (view, last) => asks("turn")(view) && last?.events.some(({ type }) => type === "card-drawn"),
  );
  const { card } = record.moves.at(-1)!.events.find((event) => event.type === "card-drawn")!;
  const { page } = await sit(record, STILL);
  expect(await page.locator(".drawn-card").count()).toBe(0);
  expect(await page.textContent(".stage-news")).toContain(record.edition.cards[card]!.text.en);
});
