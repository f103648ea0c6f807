// Makes one PDF and draws its pages, on a thread of its own so that the page always answers.
import regular from "@expo-google-fonts/fira-sans/400Regular/FiraSans_400Regular.ttf?url";
import italic from "@expo-google-fonts/fira-sans/400Regular_Italic/FiraSans_400Regular_Italic.ttf?url";
import bold from "@expo-google-fonts/fira-sans/700Bold/FiraSans_700Bold.ttf?url";
import { nearestLanguage } from "../../i18n/locales.ts";
import { messageOf } from "../../present/errors.ts";
import { gameToPrint } from "../../print/game.ts";
import { printGame } from "../../print/print-game.ts";
import type { Fonts } from "../../print/typesetter.ts";
import { loadLanguage, withMessages } from "../locale-files.ts";
import type { PrintJob, PrintNews } from "./protocol.ts";

const post = (news: PrintNews): void => postMessage(news);

addEventListener("message", ({ data }: MessageEvent<PrintJob>) => void print(data), { once: true });

async function print({ edition, settings, options }: PrintJob): Promise<void> {
  let fonts: Fonts | undefined;
  try {
    await withMessages(loadLanguage(nearestLanguage(options.language)), "lab");
    fonts = { regular: await bytesAt(regular), italic: await bytesAt(italic), bold: await bytesAt(bold) };
    const { bytes, pages, lacking } = await printGame(gameToPrint(edition, settings, options), fonts);
    post({ type: "pdf", pdf: { file: new Blob([bytes.slice()]), pages, lacking } });
    if (pages === 0) return;
    const { pagePictures } = await import("./pdf-pictures.ts");
    for await (const url of pagePictures(bytes)) post({ type: "picture", url });
  } catch (error) {
    post({ type: "failure", cause: messageOf(error), isNotLoaded: !fonts });
  }
}

async function bytesAt(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
