import type { Language } from "../../edition/edition.ts";
import type { Fault } from "../../online/protocol.ts";
import { LONGEST_NAME } from "../../table/names.ts";
import { webOnline as danish } from "../../text/da/web-online.ts";
import { webOnline as english } from "../../text/en/web-online.ts";
import { describeFault } from "../../text/online.ts";
import { makeSay, type Say } from "../../text/say.ts";
import { useApp } from "../shell/context.ts";

type OnlineSay = Say<keyof typeof english>;

const SAY: Record<Language, OnlineSay> = { en: makeSay(english, "en"), da: makeSay(danish, "da") };

export function useSay(): OnlineSay {
  return SAY[useApp().language];
}

/** Empty without a fault. */
export function useFaultText(fault: Fault | undefined): string {
  const { language } = useApp();
  return fault ? describeFault(fault, language, LONGEST_NAME) : "";
}

export function duration(say: OnlineSay, seconds: number): string {
  return seconds % 60 === 0 ? say("minutes", { count: seconds / 60 }) : say("seconds", { count: seconds });
}
