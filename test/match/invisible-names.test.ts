import { expect, test } from "vitest";
import { isSaveName, saveNameFault } from "../../src/formats/save-names.ts";
import { nameFault, tidyName, withBots } from "../../src/match/names.ts";
import { parseRequest } from "../../src/server/requests.ts";
import { RULE_SETS } from "../support/rule-sets.ts";

const FREE = RULE_SETS["matador-full"].settings;
const WORD = RULE_SETS["save-the-planet"].settings;
const INVISIBLE = Array.from({ length: 0xe1000 }, (_, point) => String.fromCodePoint(point)).filter((character) =>
  /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Z}\u2800\u{1d159}]/u.test(character),
);
/** The code points for which `isLetIn` holds. */
const letIn = (isLetIn: (character: string) => boolean) =>
  INVISIBLE.filter(isLetIn).map((character) => character.codePointAt(0)!.toString(16));

test.each([FREE, WORD])("no invisible character makes a name, or a second Ada, under $names names", (settings) => {
  const isFree = (typed: string) => !nameFault(tidyName(typed), ["Ada"], settings);
  expect(letIn((unseen) => [unseen, unseen + unseen, `Ada${unseen}`, `${unseen}Ada`].some(isFree))).toEqual([]);
});

test("no invisible character makes a save's name, a second save of a name, or a chat message", () => {
  const isFree = (name: string) => !saveNameFault(name, [{ name: "Ada" }]);
  expect(letIn((unseen) => [unseen, `.${unseen}`, `Ada${unseen}`].some(isFree))).toEqual([]);
  expect(letIn((text) => !("error" in parseRequest({ type: "chat", text })))).toEqual([]);
});

test("a hidden character inside a name, or in one that is already seated, tells nobody apart", () => {
  expect(nameFault("A\u00add\u200da", ["Ada"], FREE)).toBe("taken");
  expect(nameFault("Zoe\u034f\u0308", ["Zoë"], WORD)).toBe("taken");
  expect(nameFault("Bo \u200b Søe", ["Bo Søe"], FREE)).toBe("taken");
  expect(nameFault("Ada", ["Ada\u3164"], FREE)).toBe("taken");
  expect(withBots([{ name: "RoboFox\u200b", bot: null }], ["steady"])[1].name).toBe("RoboOwl");
});

const flag = (region: string) =>
  `🏴${Array.from(`${region}\x7f`, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("")}`;

test.each(["👩\u200d🚀", "❤\ufe0f", "علی\u200cرضا", "ශ්\u200dරී", "민준", "⠁⠙⠁", flag("gbsct")])(
  "%s is kept as typed, as a name, a save and a message",
  (text) => {
    expect([tidyName(text), nameFault(text, [flag("gbeng")], FREE)]).toEqual([text, undefined]);
    expect(saveNameFault(text, [])).toBeUndefined();
    expect(parseRequest({ type: "chat", text })).toEqual({ type: "chat", text });
  },
);

test("a save that already has a blank name still opens", () => {
  expect([isSaveName("\u2800"), saveNameFault("\u2800", [])]).toEqual([true, "invalid"]);
});
