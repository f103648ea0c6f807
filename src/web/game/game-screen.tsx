import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../edition/edition.ts";
import type { Match } from "../../table/match.ts";
import { choicesFor } from "../../text/choices.ts";
import { questionFor } from "../../text/question.ts";
import { Wording } from "../../text/wording.ts";

export interface GameScreenProps {
  readonly match: Match;
  readonly language: Language;
  readonly sound: boolean;
  readonly hint: () => Promise<string>;
  readonly menu: ComponentChildren;
  readonly aside?: ComponentChildren;
  readonly seatNote?: (seat: number) => string | undefined;
  readonly onOver: () => void;
}

export function GameScreen({ match, language, menu, onOver }: GameScreenProps): JSX.Element {
  const [, redraw] = useState({});
  useEffect(() => match.watch({ show: async () => redraw({}), changed: () => redraw({}) }), [match]);
  const words = new Wording(match.history.edition, language, match.history.seats);
  const { decision } = match.view.state;
  useEffect(() => (decision ? undefined : onOver()), [decision]);
  return (
    <main>
      {menu}
      <p>{decision && questionFor(words, match.view, decision)}</p>
      {decision &&
        match.controls(decision.seat) &&
        choicesFor(words, match.view, decision).map(({ id, label, step, unavailable }) => (
          <button
            type="button"
            data-choice={id}
            aria-disabled={Boolean(unavailable)}
            onClick={() => step.kind === "act" && void match.act(step.action)}
          >
            {label}
          </button>
        ))}
    </main>
  );
}
