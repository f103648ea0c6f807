import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Fault, Pass } from "../../protocol/messages.ts";
import { linkTo } from "../shell/context.ts";
import { appStorage } from "../storage/stores.ts";
import { passes } from "./passes.ts";
import { useSay } from "./place.ts";
import { Problem } from "./requests.tsx";

const LAST_NAME = "online-name";

export function lastName(): string {
  return appStorage.read(LAST_NAME) ?? "";
}

export function sitDown({ code, token }: Pass, name: string, game: string): void {
  appStorage.write(LAST_NAME, name);
  passes.hold({ code, token, name, game });
  location.replace(linkTo("table", code));
}

interface NameFieldProps {
  readonly label?: string;
  readonly name: string;
  /** Of the form's last request, whether or not the name was to blame. */
  readonly fault: Fault | undefined;
  /** Instead of the fault's usual words. */
  readonly faultText?: string | undefined;
  readonly onChange: (name: string) => void;
}

export function NameField({ label, name, fault, faultText, onChange }: NameFieldProps): JSX.Element {
  const say = useSay();
  const input = useRef<HTMLInputElement>(null);
  const isToBlame = fault?.error === "name";
  useEffect(() => (isToBlame ? input.current?.focus() : undefined), [fault]);
  return (
    <div class="online-field">
      <label for="online-name">{label ?? say("yourName")}</label>
      <input
        id="online-name"
        type="text"
        ref={input}
        autocomplete="nickname"
        spellcheck={false}
        maxLength={200}
        value={name}
        aria-invalid={isToBlame}
        aria-describedby={isToBlame ? "online-name-fault" : undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Problem id="online-name-fault" fault={fault} text={faultText} />
    </div>
  );
}
