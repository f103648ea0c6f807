import { expect, test } from "vitest";
import { pictureNamed } from "../../src/edition/model/picture.ts";
import { checkSave } from "../../src/formats/save-schema.ts";
import { verify } from "../../src/match/record.ts";
import { gather, granted, joinTable, movesOf, startGame, stateOf, until } from "../support/guests.ts";
import { answerTo, quizTown } from "../support/quiz.ts";
import { serveHere } from "../support/server.ts";
import { serveWithClock } from "./support.ts";

const rules = quizTown({ set: { quiz: "throw" } });
const SECRETS = ["Its skin is smooth.", "Count the suckers later.", "It is nearly see-through.", "Elver"];
const known = (...received: unknown[]) => SECRETS.filter((secret) => JSON.stringify(received).includes(secret));

test("no solution reaches a client until its question is answered, not even in the record", async () => {
  const { url } = await serveHere();
  const [ada, bo] = await startGame(url, { rules });
  const held = async (guest) => [
    guest.edition,
    guest.room,
    guest.match.view,
    await guest.send({ type: "sync", after: 0 }),
  ];
  expect(JSON.stringify([await held(ada), await held(bo)])).not.toContain("solution");
  expect(known(await held(ada), await held(bo))).toEqual([]);

  const { decision } = stateOf(ada);
  const { solution } = rules.edition.quiz[decision.question];
  const act = (guest, action) => guest.send({ type: "act", move: 0, action });
  expect(await act(ada, { type: "auto-answer" })).toMatchObject({ refusal: { reason: "not-in-rules" } });
  expect(await act(bo, { type: "decline" })).toMatchObject({ refusal: { reason: "not-your-decision" } });
  granted(await act(ada, answerTo(rules.edition, decision, true)));
  await until(() => movesOf(bo).length === 1);
  expect(movesOf(bo)[0].events[0]).toMatchObject({ type: "quiz-answered", isRight: true, solution });

  granted(await ada.send({ type: "finish-now" }));
  await until(() => stateOf(bo).result);
  const late = await joinTable(url, ada.pass.code, "Cy", "spectator");
  for (const { record } of [granted(await bo.match.record()), granted(await late.send({ type: "record" }))]) {
    expect(record.edition.quiz.flatMap((question) => question.solution ?? [])).toEqual([solution]);
    expect(known(record, await held(late))).toEqual(known(solution));
    expect(verify(checkSave({ name: null, savedAt: new Date(0).toISOString(), game: record }).save.game).ok).toBe(true);
  }
});

test("nor does the name of a question’s picture", async () => {
  const { url } = await serveHere();
  const pictures = [{ hash: "0".repeat(32), names: ["catfish.png"], type: "png", data: "AAAA" }];
  const quiz = [{ ...rules.edition.quiz[0], picture: "catfish.png" }];
  const [{ edition }] = await gather(url, { rules: { ...rules, edition: { ...rules.edition, quiz, pictures } } });
  expect(JSON.stringify(edition)).not.toContain("catfish.png");
  expect(pictureNamed(edition, edition.quiz[0].picture).data).toBe("AAAA");
});

test("a question that times out is missed", async () => {
  const { url, pass } = await serveWithClock();
  const [ada] = await startGame(url, { rules, set: { turnTimer: 30 } });
  await pass(63);
  await until(() => movesOf(ada).length === 1);
  expect(movesOf(ada)[0]).toMatchObject({ action: { type: "decline" }, events: [{ isRight: false }] });
  expect(movesOf(ada)[0].standIn).toBeUndefined();
});

test("a computer player answers without giving the solution away", async () => {
  const { url } = await serveHere();
  const [ada] = await gather(url, { rules, names: ["Ada"], bots: ["expert"] });
  granted(await ada.send({ type: "start" }));
  await until(() => ada.match);
  granted(await ada.send({ type: "act", move: 0, action: { type: "decline" } }));
  granted(await ada.send({ type: "hand-over" }));
  const automatic = () => movesOf(ada).find(({ seat, action }) => seat === 1 && action.type === "auto-answer");
  await until(automatic);
  expect(automatic().events[0]).toMatchObject({ isAuto: true });
  expect(automatic().events[0]).not.toHaveProperty("solution");
});
