import { deflateSync, strFromU8, strToU8 } from "fflate";
import { readSheetWords } from "#sheet-words";
import { type Edition, inLanguage } from "../edition/model/edition.ts";
import { languagesIn } from "../edition/model/languages.ts";
import { hashOf } from "../edition/model/picture.ts";
import { type Language, localeFile, nearestLanguage } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { type CarriedMessages, EXPORT_ELEMENT, EXPORT_VERSION, type ExportedGame } from "./export.ts";

/** The app that plays an exported game, as scripts/player.mjs builds it. It is all ASCII. */
export interface Player {
  readonly policy: string;
  /** As a data: address. */
  readonly icon: string;
  readonly style: string;
  readonly script: string;
  readonly licences: string;
}

/** The edition's, its maker's and English. In a page, their messages must be loaded before `makeExport`. */
export function carriedLanguages(edition: Edition, language: Language): Language[] {
  return [...new Set(["en", language, ...languagesIn(edition)].map(nearestLanguage))];
}

/** One page that plays the edition. It is all ASCII, so a host that names the wrong encoding does no harm. */
export function makeExport(player: Player, edition: Edition, language: Language): string {
  const messages: CarriedMessages = Object.fromEntries(
    carriedLanguages(edition, language).map((tag) => [tag, messagesIn(tag)]),
  );
  const game: ExportedGame = {
    version: EXPORT_VERSION,
    // So a file that is exported again with other sums or cards still finds its games.
    key: hashOf(JSON.stringify([edition.id, edition.name, edition.squares.map(({ name }) => name)])).slice(0, 16),
    language: nearestLanguage(language),
    edition,
    messages: btoa(strFromU8(deflateSync(strToU8(JSON.stringify(messages))), true)),
  };
  const title = asHtml(inLanguage(edition.name, language));
  return `<!doctype html>
<html lang="${game.language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${player.policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="${player.icon}">
<style>${player.style}</style>
</head>
<body>
<div id="app"><main class="exported-waiting"><h1>${title}</h1><p>${asHtml(sayIn("lab.export", language)("needsBrowser"))}</p></main></div>
<script type="application/json" id="${EXPORT_ELEMENT}">${asScriptData(game)}</script>
<pre id="licences" hidden>${asHtml(player.licences)}</pre>
<script>${player.script}</script>
</body>
</html>
`;
}

function messagesIn(tag: Language): CarriedMessages[Language] {
  const web = localeFile(tag, "web");
  return {
    ...Object.fromEntries(["language", "game", "review", "editions"].map((name) => [name, localeFile(tag, name)])),
    // These stand in for the app's own, which speak of other games and of sheets.
    web: { ...web, app: { ...web.app, ...localeFile(tag, "lab").exportedApp } },
    sheets: readSheetWords(tag),
  };
}

function asHtml(text: string): string {
  return text.replace(/[&<>]|[^\n -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function asScriptData(value: object): string {
  return JSON.stringify(value).replace(/<|[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
