import { type Say, sayIn } from "../../i18n/say.ts";
import type { Fault } from "../../online/protocol.ts";
import { LONGEST_NAME } from "../../table/names.ts";
import { describeFault } from "../../text/online.ts";
import { useApp } from "../shell/context.ts";

export function useSay(): Say<"online.web"> {
  return sayIn("online.web", useApp().language);
}

/** Empty without a fault. */
export function useFaultText(fault: Fault | undefined): string {
  const { language } = useApp();
  return fault ? describeFault(fault, language, LONGEST_NAME) : "";
}

export function duration(say: Say<"online.web">, seconds: number): string {
  return seconds % 60 === 0 ? say("minutes", { count: seconds / 60 }) : say("seconds", { count: seconds });
}
