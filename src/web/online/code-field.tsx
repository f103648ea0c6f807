import type { AriaAttributes, JSX } from "preact";

interface CodeFieldProps extends AriaAttributes {
  readonly length: number;
  readonly typed: string;
  readonly onChange: (typed: string) => void;
}

/** For the code of a table, a class or a seat. */
export function CodeField({ length, typed, onChange, ...aria }: CodeFieldProps): JSX.Element {
  return (
    <input
      type="text"
      class="online-code-field"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      placeholder={"·".repeat(length)}
      value={typed}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      {...aria}
    />
  );
}
