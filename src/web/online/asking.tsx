import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Fault } from "../../online/protocol.ts";
import { useFaultText } from "./words.ts";

type Outcome = { readonly ok: true } | ({ readonly ok: false } & Fault);

interface Asking {
  /** Why the last request came to nothing. */
  readonly fault: Fault | undefined;
  /** Does nothing while an earlier request is under way, so that a double click asks once. */
  readonly ask: (request: () => Promise<Outcome>) => void;
}

export function useAsking(): Asking {
  const [fault, setFault] = useState<Fault>();
  const isBusy = useRef(false);
  const ask: Asking["ask"] = (request) => {
    if (isBusy.current) return;
    isBusy.current = true;
    setFault(undefined);
    void request()
      .then((reply) => setFault(reply.ok ? undefined : reply))
      .finally(() => (isBusy.current = false));
  };
  return { fault, ask };
}

export function Problem({ fault, id }: { fault: Fault | undefined; id?: string }): JSX.Element | null {
  const text = useFaultText(fault);
  return fault ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
