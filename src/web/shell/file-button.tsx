import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "./context.ts";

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
