import type { ComponentProps, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useApp } from "../shell/context.ts";
import { Notice } from "../shell/controls.tsx";
import type { Sheets as LoadedSheets } from "./sheets.tsx";

let Loaded: typeof LoadedSheets | undefined;

/** Fetches the dialogs' code, which the first throw does not need. Tells whether it came. */
export async function loadSheets(): Promise<boolean> {
  try {
    Loaded = (await import("./sheets.tsx")).Sheets;
    return true;
  } catch {
    return false;
  }
}

/** The open dialog. Once the code is here, it is drawn without a frame's wait. */
export function Sheets(props: ComponentProps<typeof LoadedSheets>): JSX.Element | null {
  const [hasCome, setHasCome] = useState<boolean>();
  useLayoutEffect(() => void (Loaded || loadSheets().then(setHasCome)), []);
  if (Loaded) return <Loaded {...props} />;
  return hasCome === false ? <NotLoaded /> : null;
}

export function NotLoaded(): JSX.Element {
  return <Notice text={useApp().say("notLoaded")} onClose={() => location.reload()} />;
}
