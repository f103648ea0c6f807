import type { ClassPlan } from "../../src/protocol/class-messages.ts";
import type { Pass } from "../../src/protocol/messages.ts";
import { RemoteClass } from "../../src/protocol/remote-class.ts";
import { connect, enter, granted, until } from "./guests.ts";
import { RULE_SETS } from "./rule-sets.ts";

export async function enterClass(where: string | Awaited<ReturnType<typeof connect>>, pass: Pass) {
  const line = typeof where === "string" ? await connect(where) : where;
  const remote = await RemoteClass.enter(line, pass);
  if ("error" in remote) throw new Error(`The server refused: ${remote.error}`);
  return Object.assign(remote, { line });
}

export type InClass = Awaited<ReturnType<typeof enterClass>>;

export async function openClass(url: string, plan: Partial<ClassPlan> = {}, rules = RULE_SETS["matador-full"]) {
  const line = await connect(url);
  const usual = {
    settings: { ...rules.settings, turnTimer: null },
    tableSize: 3,
    teacherName: "Teacher",
    pupilNames: [],
  };
  return enterClass(
    line,
    granted(await line.callClass({ type: "class-open", edition: rules.edition, ...usual, ...plan })),
  );
}

export async function joinClass(url: string, code: string, name: string) {
  const line = await connect(url);
  return enterClass(line, granted(await line.joinClass(code, name)));
}

/** Goes to the pupil's table once they have one, on the same connection. */
export async function sitDown(pupil: InClass) {
  await until(() => pupil.place?.tableCode);
  return enter(pupil.line, { code: pupil.place!.tableCode!, token: pupil.pass.token });
}
