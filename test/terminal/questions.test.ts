import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { Keyboard } from "../../src/terminal/keyboard.ts";
import { Questions } from "../../src/terminal/online/questions.ts";
import { until } from "../support/guests.ts";
import { TestClock } from "../support/sitting.ts";

test.each([
  ["keeps the next key if the message was all that was typed", "", true],
  ["drops the next key if more was being typed", "1", false],
])("a question that goes while a message is on its way %s", async (_, more, isKept) => {
  const input = new PassThrough();
  const keyboard = new Keyboard(input, new TestClock(), true);
  const sent: unknown[] = [];
  const session = {
    screen: { halfTyped: "", read: async () => (questions.noteKey(), "say hello") },
    remote: { room: {}, send: (request: unknown) => new Promise(() => sent.push(request)) },
    sayOnline: () => "say",
  };
  const questions = new Questions(session, keyboard, () => undefined);
  let presses = 0;
  keyboard.onKey = () => (presses++, questions.noteKey());
  const press = async (keys: string) => {
    const wanted = presses + keys.length;
    input.write(keys);
    await until(() => presses === wanted);
  };
  await press("\r");
  await keyboard.next();

  let stands = true;
  void questions.during(
    () => stands,
    () => questions.read({ kind: "menu", text: "", options: [] }),
  );
  await until(() => sent.length > 0);
  await press(more);
  stands = false;
  questions.review();
  await press("\t");
  expect(keyboard.hasKeys).toBe(isKept);
});
