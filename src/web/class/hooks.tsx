import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Say, sayIn } from "../../i18n/say.ts";
import type { ClassCalls, ClassReply, ClassRequest } from "../../protocol/class-messages.ts";
import type { Fault } from "../../protocol/messages.ts";
import type { RemoteClass } from "../../protocol/remote-class.ts";
import { useFaultText } from "../online/place.ts";
import { useAsking } from "../online/requests.tsx";
import { useApp } from "../shell/context.ts";
import { useRedraw } from "../shell/hooks.ts";

export function useSay(): Say<"online.class"> {
  return sayIn("online.class", useApp().language);
}

/** Draws again whenever `source` changes. */
export function useFollowing(source: { subscribe(listener: () => void): () => void }): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    // It may have changed since it was drawn.
    redraw();
    return source.subscribe(redraw);
  }, [source]);
}

interface Orders {
  readonly order: (request: ClassRequest, onDone?: () => void) => void;
  readonly fault: Fault | undefined;
}

export function useOrders({ connection }: RemoteClass): Orders {
  const { fault, ask } = useAsking();
  const order: Orders["order"] = (request, onDone) =>
    ask(async () => {
      const reply: ClassReply<keyof ClassCalls> = await connection.callClass(request);
      if (reply.ok) onDone?.();
      return reply;
    });
  return { order, fault };
}

/** A fault at the door of a class, where the words for a table would mislead. */
export function JoinProblem({ fault }: { fault: Fault | undefined }): JSX.Element | null {
  const [say, usual] = [useSay(), useFaultText(fault)];
  if (!fault) return null;
  const isTaken = fault.error === "name" && fault.fault === "taken";
  const own = isTaken ? "nameTaken" : fault.error === "not-now" ? "closed" : fault.error === "table-full" && "full";
  return (
    <p class="problem" role="alert">
      {own ? say(own) : usual}
    </p>
  );
}
