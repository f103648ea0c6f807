import "./theme.css";
import "./shell/shell.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { wake } from "./thinking/brain.ts";

if (location.search) void import("./bare-shell.tsx");
else render(<App />, document.getElementById("app") ?? document.body);
wake();

// Browsers allow this only on https and on this computer. Elsewhere the app works as long as its host does.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => void navigator.serviceWorker.register("service-worker.js").catch(() => {}));
}
