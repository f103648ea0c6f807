import "./theme.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { guardDoubleClicks } from "./shell/double-click.ts";
import { loadSpoken } from "./shell/voice.ts";
import { readPreferences } from "./storage/preferences.ts";
import { appStorage, gameStorage, loadReaders, ownEditions } from "./storage/stores.ts";
import { wake } from "./thinking/client.ts";

const preferences = readPreferences(appStorage, navigator.languages);
const isFirstVisit = gameStorage.isEmpty && ownEditions.names().length === 0;
// Another tab has stored something.
addEventListener("storage", () => void loadReaders(), { once: true });
Promise.all([loadSpoken(preferences.language), isFirstVisit ? undefined : loadReaders()]).then(
  () => render(<App first={preferences} />, document.getElementById("app") ?? document.body),
  () => {
    // The catalogues are what failed, so the page itself holds these words.
    const message = document.getElementById("not-loaded");
    message?.removeAttribute("hidden");
    message?.querySelector("button")?.addEventListener("click", () => location.reload());
  },
);
guardDoubleClicks();
wake();

// Browsers allow this only on https and on this computer. Elsewhere the app works as long as its host does.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => void navigator.serviceWorker.register("service-worker.js").catch(() => {}));
}
