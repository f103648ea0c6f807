import type { JSX } from "preact";
import { Home } from "../home/home.tsx";
import { withMessages } from "../locale-files.ts";
import { ClassScreen, OnlineScreen } from "../online/on-demand.tsx";
import { Play } from "../play/play.tsx";
import { SetUp } from "../set-up/set-up.tsx";
import { loadReaders } from "../storage/stores.ts";
import { useLoaded } from "./hooks.ts";
import { Awaited, NotFound } from "./page.tsx";

/** An exported game has none, and takes any file for a save. */
export const HAS_STUDIO: boolean = true;

export interface ScreenProps {
  readonly route: readonly string[];
  readonly editionFiles: readonly File[];
}

export function ScreenAt({ route, editionFiles }: ScreenProps): JSX.Element {
  const [screen, ...rest] = route;
  switch (screen) {
    case undefined:
      return <Home />;
    case "new":
      return <SetUp offeringKey={rest.join("/")} />;
    case "game":
      return <Play id={rest[0] ?? ""} />;
    case "edition":
    case "studio":
      return <LazyStudio id={rest[0]} files={editionFiles} />;
    case "online":
    case "join":
    case "table":
      return <OnlineScreen route={route} />;
    case "teach":
    case "class":
      return <ClassScreen route={route} />;
    default:
      return <NotFound />;
  }
}

function LazyStudio(props: { id: string | undefined; files: readonly File[] }): JSX.Element {
  const loaded = useLoaded(() =>
    loadReaders().then(() => withMessages(import("../studio/studio.tsx"), "editions", "lab")),
  );
  return typeof loaded === "string" ? <Awaited state={loaded} /> : <loaded.Studio {...props} />;
}
