import type { ComponentChildren, JSX } from "preact";
import { noticeableLimit } from "../../text/reports.ts";
import { useTable } from "./context.ts";
import { Icon } from "./icons.tsx";

interface Props {
  readonly round: number;
  readonly hint: (() => Promise<string>) | undefined;
  /** Whether there is anything to advise on. */
  readonly mayAsk: boolean;
  readonly menu: ComponentChildren;
}

export function Header({ round, hint, mayAsk, menu }: Props): JSX.Element {
  const { words, say, view, open, notify } = useTable();
  const last = noticeableLimit(view.settings);
  const advise = async (): Promise<void> => {
    if (!hint || !mayAsk) return;
    notify(say("thinking"));
    notify((await hint().catch(() => "")) || say("noHint"));
  };
  const buttons = [
    { icon: "hint", label: say("hint"), onClick: () => void advise() },
    { icon: "log", label: say("wholeLog"), onClick: () => open({ kind: "log" }) },
    { icon: "rules", label: words.say("rulesTitle"), onClick: () => open({ kind: "rules" }) },
  ] as const;
  return (
    <header class="table-head">
      <div class="table-title">
        <h1>{words.text(words.edition.name)}</h1>
        <small>{last === null ? say("round", { round }) : say("roundOf", { round, last })}</small>
      </div>
      {buttons.slice(hint ? 0 : 1).map(({ icon, label, onClick }) => (
        <button
          key={icon}
          type="button"
          class="quiet table-look-up"
          aria-disabled={icon === "hint" && !mayAsk}
          onClick={onClick}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
      {menu}
    </header>
  );
}
