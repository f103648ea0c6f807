import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Finish } from "../../engine/actions.ts";
import type { View } from "../../engine/view.ts";
import { finishQuestion } from "../../present/finishing.ts";
import type { Wording } from "../../present/wording.ts";
import { Dialog } from "../shell/controls.tsx";

interface FinishProps {
  readonly words: Wording;
  readonly view: View;
  readonly finish: (type: Finish) => void;
  /** Why the last choice came to nothing. */
  readonly children?: ComponentChildren;
}

/** "Finish and count up", which asks when. */
export function FinishButton({ words, view, finish, children }: FinishProps): JSX.Element {
  const { text, choices } = finishQuestion(words, view);
  return (
    <AskingButton words={words} label={words.say("finish")} text={text} note={children}>
      {choices.toReversed().map(({ type, label, unavailable }) =>
        unavailable ? (
          <p key={type} class="muted">
            {unavailable}
          </p>
        ) : (
          <button key={type} type="button" onClick={() => finish(type)}>
            {label}
          </button>
        ),
      )}
    </AskingButton>
  );
}

interface HandOverProps {
  readonly words: Wording;
  readonly name: string;
  readonly handOver: () => void;
  readonly children?: ComponentChildren;
}

export function HandOverButton({ words, name, handOver, children }: HandOverProps): JSX.Element {
  const label = words.say("handOver.of", { name });
  return (
    <AskingButton words={words} label={label} text={words.say("handOver.warning", { name })} note={children}>
      <button type="button" class="danger" onClick={handOver}>
        {label}
      </button>
    </AskingButton>
  );
}

interface AskingProps {
  readonly words: Wording;
  readonly label: string;
  readonly text: string;
  readonly note: ComponentChildren;
  /** The answers, other than to play on. */
  readonly children: ComponentChildren;
}

function AskingButton({ words, label, text, note, children }: AskingProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <p>{text}</p>
          {note}
          <div class="app-actions">
            <button type="button" onClick={() => setOpen(false)}>
              {words.say("finish.back")}
            </button>
            {children}
          </div>
        </Dialog>
      )}
    </>
  );
}
