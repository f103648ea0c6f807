import type { JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGES, nearestLanguage } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { messageOf } from "../../present/errors.ts";
import { uploadGame } from "../storage/files.ts";
import { type Preferences, writePreferences } from "../storage/preferences.ts";
import { appStorage } from "../storage/stores.ts";
import { AppContext, type App as AppValue, linkTo, useApp, useRoute } from "./context.ts";
import { Notice } from "./controls.tsx";
import { useWindowEvent } from "./hooks.ts";
import { Breakdown } from "./page.tsx";
import { HAS_STUDIO, ScreenAt, type ScreenProps } from "./screens.tsx";
import { loadSpoken, useVoice } from "./voice.ts";

export function App({ first }: { first: Preferences }): JSX.Element {
  const [preferences, setPreferences] = useState(first);
  const [complaint, setComplaint] = useState<string>();
  const [editionFiles, setEditionFiles] = useState<readonly File[]>([]);
  const [savesOpened, setSavesOpened] = useState(0);
  const route = useRoute();
  const { theme } = preferences;
  const { voice, languages, showEdition, editionId } = useVoice(preferences);
  const { language } = voice;
  const say = sayIn("web.app", voice);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    if (theme) document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  useWindowEvent("hashchange", () => setComplaint(undefined));
  useWindowEvent("unhandledrejection", ({ reason }) => setComplaint(say("crashed", { cause: messageOf(reason) })));
  useWindowEvent("error", ({ error }) => error && setComplaint(say("crashed", { cause: messageOf(error) })));

  const prefer = (asked: Partial<Preferences>): void => {
    // A language that is picked beside an edition's own holds for that edition alone.
    const isForEdition = asked.language && editionId && languages.length > LANGUAGES.length;
    const change = isForEdition ? { languageFor: { edition: editionId, language: asked.language } } : asked;
    const apply = (): void =>
      setPreferences((earlier) => {
        writePreferences(appStorage, { ...earlier, ...change });
        return { ...earlier, ...change };
      });
    if (asked.language) loadSpoken(nearestLanguage(asked.language)).then(apply, () => setComplaint(say("notLoaded")));
    else apply();
  };
  const openSave = async (file: File): Promise<void> => {
    const unreadable = { complaint: say("unreadableFile", { file: file.name }) };
    const outcome = await uploadGame(file, language).catch(() => unreadable);
    if ("complaint" in outcome) return setComplaint(outcome.complaint);
    location.hash = linkTo("game", outcome.id);
    // The save may be a later one of the game that is showing.
    setSavesOpened((count) => count + 1);
  };
  const openFiles: AppValue["openFiles"] = (files, as) => {
    if ((as === "save" || !HAS_STUDIO) && files.length > 0) return files.forEach((file) => void openSave(file));
    if (route[0] === "game" || route[0] === "table") return setComplaint(say("notOnGame"));
    setEditionFiles(files);
    if (route[0] !== "studio" && route[0] !== "edition") location.hash = linkTo("studio");
  };

  return (
    <AppContext.Provider value={{ ...preferences, ...voice, languages, showEdition, say, prefer, openFiles }}>
      <Screen
        key={[savesOpened, ...route.slice(0, route[0] === "new" ? 1 : 2)].join()}
        route={route}
        editionFiles={editionFiles}
      />
      {complaint && <Notice text={complaint} onClose={() => setComplaint(undefined)} />}
      <DropZone />
    </AppContext.Provider>
  );
}

function Screen(props: ScreenProps): JSX.Element {
  const { say } = useApp();
  const [error] = useErrorBoundary();
  if (error) return <Breakdown text={say("crashed", { cause: messageOf(error) })} />;
  return <ScreenAt {...props} />;
}

/** Takes files dropped anywhere on the page. */
function DropZone(): JSX.Element | null {
  const { say, openFiles } = useApp();
  const [isOver, setOver] = useState(false);
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent("dragleave", ({ relatedTarget }) => relatedTarget ?? setOver(false));
  useWindowEvent("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(false);
    void Promise.all([...event.dataTransfer.items].map(filesOf)).then((lists) => {
      const files = lists.flat();
      openFiles(files, files.every(({ name }) => /\.json$/i.test(name)) ? "save" : "edition");
    });
  });
  return isOver ? <p class="app-drop">{say("dropHere")}</p> : null;
}

/** A file, or the files of a folder. */
async function filesOf(item: DataTransferItem): Promise<File[]> {
  const dropped = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  if (!entry || !isFolder(entry)) return dropped ? [dropped] : [];
  return filesIn(entry, [entry.name]);
}

/** An edition keeps its pictures no deeper, and a folder that is dropped by mistake may be vast. */
const DEEPEST = 3;

async function filesIn(folder: FileSystemDirectoryEntry, path: readonly string[]): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return files;
    for (const inner of batch) {
      const innerPath = [...path, inner.name];
      if (isFolder(inner) && path.length < DEEPEST) files.push(...(await filesIn(inner, innerPath)));
      if (!isFile(inner)) continue;
      const file = await new Promise<File | undefined>((resolve) => inner.file(resolve, () => resolve(undefined)));
      // As a folder picker would give it.
      if (file) files.push(Object.defineProperty(file, "webkitRelativePath", { value: innerPath.join("/") }));
    }
  }
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
