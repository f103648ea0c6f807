// All that a page must do to check, simulate and print an edition.
import regular from "@expo-google-fonts/fira-sans/400Regular/FiraSans_400Regular.ttf?url";
import italic from "@expo-google-fonts/fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf?url";
import bold from "@expo-google-fonts/fira-sans/700Bold/FiraSans_700Bold.ttf?url";
import { decode } from "../../../src/edition/read/decode.ts";
import { readEdition } from "../../../src/edition/read/read-edition.ts";
import { chooseSettings } from "../../../src/edition/read/setting-text.ts";
import { gameToPrint } from "../../../src/print/game.ts";
import { printGame } from "../../../src/print/print-game.ts";
import { checkAsJson, checkAsText } from "../../../src/report/check.ts";
import { CSV_HEADER, csvRow, runAsJson } from "../../../src/report/data.ts";
import { reportPage } from "../../../src/report/page.ts";
import { runAsText } from "../../../src/report/text.ts";
import { ReportWording } from "../../../src/report/wording.ts";
import { makePlan } from "../../../src/simulation/plan.ts";
import { Thread, ThreadPool } from "../../../src/simulation/pool.ts";
import { simulateOn } from "../../../src/simulation/simulate.ts";
import { loadLanguage, withMessages } from "../../../src/web/locale-files.ts";
import { withPicturesAmong } from "../../../src/web/studio/read-pictures.ts";

function startThread() {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const thread = new Thread((chunk) => worker.postMessage(chunk, []));
  worker.addEventListener("message", ({ data }) => thread.receive(data));
  worker.addEventListener("error", ({ message }) => thread.fail(new Error(message)));
  return thread;
}

const bytesAt = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());

async function open(id: string, texts: Record<string, string>, language: string) {
  await withMessages(loadLanguage(language), "editions", "lab");
  const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }));
  const isPicture = ({ name }: { name: string }) => name.endsWith(".svg");
  const reading = await withPicturesAmong(
    new Map(files.filter(isPicture).map(({ name, bytes }) => [name, new Blob([bytes])])),
    readEdition({ id, files: files.filter((file) => !isPicture(file)) }, { decode }),
    () => Promise.reject(new Error("No icon is named")),
  );
  const edition = reading.edition!;
  const settingsWith = (...overrides: string[]) => chooseSettings(edition, { overrides }).settings;
  const threads = new ThreadPool(startThread, { least: 2, most: 2 });
  return {
    check: () => ({ text: checkAsText(reading, language), json: checkAsJson(reading, language) }),
    async simulate(chosen: object, change: string) {
      const plan = makePlan(edition, settingsWith(), { ...chosen, detailed: true });
      let csv = CSV_HEADER;
      const results = await simulateOn(threads, [plan, makePlan(edition, settingsWith(change), chosen)], {
        onGames: (games) => (csv += games.map(csvRow).join("")),
      });
      const [run, words] = [{ ...results, change }, new ReportWording(language)];
      return { text: runAsText(run, words), json: runAsJson(run, words), report: reportPage(run, words), csv };
    },
    /** Stops a long run of other games while its workers are still busy. */
    async abandon() {
      const stopper = new AbortController();
      const plan = makePlan(edition, settingsWith("round-limit=3"), { seed: "99", games: 1_000_000 });
      const { figures } = await simulateOn(threads, [plan], { signal: stopper.signal, onGames: () => stopper.abort() });
      return figures.summary.games;
    },
    async print() {
      const fonts = { regular: await bytesAt(regular), italic: await bytesAt(italic), bold: await bytesAt(bold) };
      return (await printGame(gameToPrint(edition, settingsWith(), { language, paper: "a4" }), fonts)).bytes;
    },
  };
}

Object.assign(window, { openTools: open });
