// What the Studio shows besides its editors. A panel is a component in a file of its own, listed below.
//
// - BESIDE_BOARD panels stand in the side column, below the editors. ACTIONS are buttons in the top bar.
// - A panel is drawn once the draft has been playable, and stays mounted. While the draft has errors it keeps the last
//   playable edition, with `isStale` set. `edition` and `settings` change identity only when the draft is read again.
// - The messages of editions.json and lab.json are loaded. Load heavy code with `import()` when it is first needed.
// - A dropped file that holds an edition comes in through `unpacked` in import-files.ts.
import type { ComponentType } from "preact";
import type { Edition } from "../../edition/model/edition.ts";
import type { SettingKey, Settings } from "../../engine/settings.ts";
import { ExportButton } from "./export-button.tsx";
import { PrintButton } from "./print-button.tsx";
import { TunePanel } from "./tune-panel.tsx";
import { VerdictPanel } from "./verdict-panel.tsx";

export interface PanelProps {
  /** With its pictures. */
  readonly edition: Edition;
  /** The rules that it is played by: its first preset's, if it has any. */
  readonly settings: Settings;
  readonly isStale: boolean;
  /** The squares, by index, whose sums the maker has locked, and the locked settings. */
  readonly locked: { readonly squares: readonly number[]; readonly settings: readonly SettingKey[] };
  /** Makes this edition the draft, as one step that can be undone. */
  readonly apply: (edition: Edition) => void;
  /** Lays a translucent CSS colour over each square, by index. An empty list clears them. */
  readonly tint: (colours: readonly (string | undefined)[]) => void;
}

export const BESIDE_BOARD: readonly ComponentType<PanelProps>[] = [VerdictPanel, TunePanel];

export const ACTIONS: readonly ComponentType<PanelProps>[] = [PrintButton, ExportButton];
