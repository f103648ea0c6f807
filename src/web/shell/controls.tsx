import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { LANGUAGES, localeFile } from "../../i18n/locales.ts";
import { SPEEDS } from "../../present/pace.ts";
import { linkTo, useApp } from "./context.ts";
import { useModal } from "./hooks.ts";
import { Icon, type IconName } from "./icon.tsx";

interface NoticeProps {
  readonly text: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Trouble that does not stop play. It takes no focus. */
export function Notice({ text, onClose, children }: NoticeProps): JSX.Element {
  const { say } = useApp();
  return (
    <div class="app-notice card" role="alert">
      <p>{text}</p>
      {children}
      <button type="button" class="quiet icon-only" aria-label={say("close")} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const { say } = useApp();
  const dialog = useModal(onClose);
  return (
    <dialog class="app-dialog" ref={dialog} aria-label={title} onClose={onClose}>
      <div class="app-dialog-head">
        <h2>{title}</h2>
        <button type="button" class="quiet icon-only" aria-label={say("close")} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      {children}
    </dialog>
  );
}

interface FileButtonProps {
  readonly wants: "save" | "edition" | "folder";
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function FileButton({ wants, class: kind, children }: FileButtonProps): JSX.Element {
  const { openFiles } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => {
    if (!input.current) return;
    input.current.webkitdirectory = wants === "folder";
    input.current.click();
  };
  return (
    <>
      <button type="button" class={kind} onClick={choose}>
        {children}
      </button>
      <input
        type="file"
        hidden
        ref={input}
        multiple={wants !== "save"}
        onChange={({ currentTarget }) => {
          openFiles([...(currentTarget.files ?? [])], wants === "save" ? "save" : "edition");
          // So that the same file can be chosen again once it has been mended.
          currentTarget.value = "";
        }}
      />
    </>
  );
}

/** `inFull` spells each switch out, and adds those that matter only in play. */
export function Switches({ inFull = false }: { inFull?: boolean }): JSX.Element {
  const { say, prefer, language, languages, theme, sound } = useApp();
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const toggle = (label: string, icon: IconName, isOn: boolean, flip: () => void): JSX.Element => (
    <button type="button" class={inFull ? "" : "quiet icon-only"} title={label} aria-pressed={isOn} onClick={flip}>
      <Icon name={icon} />
      <span class={inFull ? "" : "visually-hidden"}>{label}</span>
    </button>
  );
  return (
    <div class="app-switches" role="group" aria-label={say("switches")}>
      {toggle(say("dark"), "moon", isDark, () => prefer({ theme: isDark ? "light" : "dark" }))}
      {toggle(say("sound"), sound ? "sound" : "silent", sound, () => prefer({ sound: !sound }))}
      <select
        aria-label={say("language")}
        value={language}
        onChange={({ currentTarget }) => prefer({ language: languages[currentTarget.selectedIndex] ?? language })}
      >
        {languages.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGES.includes(code)
              ? localeFile(code, "language").name
              : new Intl.DisplayNames(code, { type: "language" }).of(code)}
          </option>
        ))}
      </select>
      {inFull && <SpeedChoice />}
    </div>
  );
}

export function SpeedChoice(): JSX.Element {
  const { say, prefer, speed } = useApp();
  const name = useId();
  return (
    <div class="app-speed" role="radiogroup" aria-label={say("speed")}>
      <span aria-hidden="true">{say("speed")}</span>
      {SPEEDS.map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === speed} onChange={() => prefer({ speed: option })} />
          {say(`speed.${option}`)}
        </label>
      ))}
    </div>
  );
}

/** Opens one's own edition in the Studio. */
/** With a `look` of its own, it has a word beside its pencil. */
export function EditLink({ id, game, look }: { id: string; game: string; look?: string }): JSX.Element {
  const { say } = useApp();
  const label = say("about", { action: say("edit"), game });
  return (
    <a class={`button ${look ?? "quiet icon-only"}`} href={linkTo("studio", id)} title={say("edit")} aria-label={label}>
      <Icon name="pencil" />
      {look !== undefined && say("studio")}
    </a>
  );
}

/** Asks before it removes. */
export function RemoveButton({ game, remove }: { game: string; remove: () => void }): JSX.Element {
  const { say } = useApp();
  const [isAsking, setAsking] = useState(false);
  const label = say("about", { action: say("remove"), game });
  return (
    <>
      <button
        type="button"
        class="quiet icon-only"
        title={say("remove")}
        aria-label={label}
        onClick={() => setAsking(true)}
      >
        <Icon name="bin" />
      </button>
      {isAsking && (
        <Dialog title={say("remove")} onClose={() => setAsking(false)}>
          <p>{say("confirmRemove", { game })}</p>
          <div class="app-actions">
            <button type="button" onClick={() => setAsking(false)}>
              {say("keep")}
            </button>
            <button type="button" class="danger" onClick={remove}>
              {say("remove")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
