import { expect, test } from "vitest";
import { withoutPauses } from "../../src/bots/bot.ts";
import { makeBot } from "../../src/bots/levels.ts";
import { settingsOrFail } from "../../src/cli/rules.ts";
import { cloneState } from "../../src/engine/state.ts";
import { viewOf } from "../../src/engine/tally.ts";
import { type GameRecord, positions, verify } from "../../src/match/record.ts";
import { RecordedGame, rewound } from "../../src/match/recorded-game.ts";
import { hindsightOn } from "../../src/present/hindsight/findings.ts";
import { lineTaken, otherLines } from "../../src/present/hindsight/lines.ts";
import { confirm } from "../../src/present/hindsight/trials.ts";
import { verdictsOn } from "../../src/present/hindsight/verdicts.ts";
import { Wording } from "../../src/present/wording.ts";
import { blunder } from "../support/blunder.ts";
import { fullMatador, planet } from "../support/sitting.ts";

function weigh(record: GameRecord) {
  const work = hindsightOn(record);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const { record, move } = blunder();
const words = new Wording(record.edition, "en", record.seats);

test("a ruinous trade is the costliest decision, every time, and only people are judged", () => {
  const hindsight = weigh(record);
  expect(hindsight.findings[0]).toMatchObject({ kind: "costly", seat: 0, move });
  expect(weigh(record)).toEqual(hindsight);
  const [verdict, ...others] = verdictsOn(words, record, hindsight);
  expect(others).toEqual([]);
  const { what, why } = verdict!.remarks.find(({ finding }) => finding.move === move)!;
  expect(what).toMatch(/^Round \d: you gave Bo £[\d,]+ for \w/);
  expect(why).toMatch(/^The better choice was leaving that trade alone: your chance .* \d\d% instead of \d+%\.$/);
});

test("nobody is blamed for a stand-in", () => {
  const hindsight = weigh({ ...record, moves: record.moves.map((it) => ({ ...it, standIn: true })) });
  expect(verdictsOn(words, record, hindsight)).toEqual([
    { seat: 0, remarks: [], comfort: "The game gave you no real choice to weigh." },
  ]);
});

test("a record that the rules no longer give is weighed only as far as it holds", () => {
  const moves = record.moves.map((it, at) => (at === 0 ? { ...it, events: [] } : it));
  expect(weigh({ ...record, moves })).toMatchObject({ findings: [], stoppedIn: 1 });
});

test("a gap is confirmed only in its true direction, and only with enough games", () => {
  const { view: live } = new RecordedGame(rewound(record, move));
  const view = viewOf(live.board, { ...live.settings, dice: "manual" }, live.state);
  const position = { view, seat: 0, steady: makeBot("steady", "") };
  const offer = record.moves[move]!.action;
  const [ruin, sense] = [[offer, { type: "accept" }] as const, [offer, { type: "decline" }] as const];
  expect(withoutPauses(confirm(position, [sense, ruin], "a", 6000))).toBeDefined();
  expect(withoutPauses(confirm(position, [sense, ruin], "a", 200))).toBeUndefined();
  expect(withoutPauses(confirm(position, [ruin, sense], "a", 6000))).toBeUndefined();
  expect(withoutPauses(confirm(position, [sense, sense], "a", 6000))).toBeUndefined();
});

test("playing on is a new game that stands before the decision, and verifies", () => {
  const game = rewound(record, move);
  expect(game.id).not.toBe(record.id);
  expect(game.moves).toEqual(record.moves.slice(0, move));
  expect(game.snapshot.state.decision).toEqual({ type: "turn", seat: 0 });
  expect(verify(game).ok).toBe(true);
});

test.each([
  ["full", fullMatador.edition],
  ["together", planet.edition],
])("every decision of a %s game, and each other answer, can be put into words", (rules, edition) => {
  const settings = { ...settingsOrFail(edition, { rules }, "en"), roundLimit: 25 };
  const seats = ["Ada", "Bo", "Cy"].map((name) => ({ name, bot: null }));
  const table = RecordedGame.open({ edition, settings, seats, seed: "2" });
  const levels = ["random", "steady", "casual"] as const;
  while (table.decision)
    table.act(makeBot(levels[table.decision.seat]!, table.botSeed).decide(table.view, table.decision));
  const played = table.record();
  const steady = makeBot("steady", "");
  const findings = [];
  for (const { game, played: at } of positions(played)) {
    const taken = game.decision && lineTaken(played.moves, at, game.decision);
    if (!game.decision || !taken) continue;
    const shared = {
      seat: game.decision.seat,
      move: at,
      state: cloneState(game.view.state),
      chance: 0,
      otherChance: 1,
    };
    for (const other of otherLines(game.view, game.decision, taken, steady))
      findings.push({ kind: "costly" as const, ...shared, taken, other });
  }
  expect(findings.length).toBeGreaterThan(20);
  for (const language of ["en", "da"]) {
    const verdicts = verdictsOn(new Wording(edition, language, seats), played, {
      findings,
      weighed: [],
      stoppedIn: undefined,
    });
    const sentences = verdicts.flatMap(({ remarks }) => remarks.map(({ what, why }) => `${what} ${why}`));
    expect(sentences.filter((sentence) => /undefined|  | [.:]/.test(sentence))).toEqual([]);
  }
});
