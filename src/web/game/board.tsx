import type { JSX } from "preact";
import type { View } from "../../engine/view.ts";
import type { Wording } from "../../text/wording.ts";

export function Board({ words, view }: { words: Wording; view: View }): JSX.Element {
  return <svg class="board" viewBox="0 0 100 100" role="img" aria-label={words.square(view.state.current)} />;
}
