// The start of an exported game. scripts/player.mjs lists the modules that this folder replaces.
import "../theme.css";
import "../shell/shell.css";
import "./exported.css";
import { render } from "preact";
import { App } from "../shell/app.tsx";
import { guardDoubleClicks } from "../shell/double-click.ts";
import { readPreferences } from "../storage/preferences.ts";
import { appStorage, loadReaders } from "../storage/stores.ts";
import { allowFraming } from "./framing.ts";
import { GAME } from "./game.ts";

const preferences = readPreferences(appStorage, [...navigator.languages, GAME.language]);
void loadReaders().then(() => {
  const root = document.getElementById("app") ?? document.body;
  // It holds what a reader sees where no script runs.
  root.replaceChildren();
  render(<App first={preferences} />, root);
});
guardDoubleClicks();
allowFraming();
