import type { Edition } from "../../edition/model/edition.ts";
import type { Settings } from "../../engine/settings.ts";

/** A panel is drawn once the draft has been playable. `edition` and `settings` change identity only with the draft. */
export interface PanelProps {
  /** The last that the draft made, with its pictures. */
  readonly edition: Edition;
  /** The rules that it is played by: its first preset's, if it has any. */
  readonly settings: Settings;
  /** Whether the draft has errors now. */
  readonly isStale: boolean;
}
