import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import type { Language } from "../../i18n/locales.ts";
import type { Say, Voice } from "../../i18n/say.ts";
import type { Preferences } from "../storage/preferences.ts";
import { useRedraw, useWindowEvent } from "./hooks.ts";

export interface App extends Preferences, Voice {
  /** Ours, and those of the edition that is showing. */
  readonly languages: readonly Language[];
  readonly showEdition: (edition: Edition | undefined) => void;
  readonly say: Say<"web.app">;
  readonly prefer: (change: Partial<Preferences>) => void;
  /** Opens a save, or checks the files of an edition. */
  readonly openFiles: (files: readonly File[], as: "save" | "edition") => void;
}

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was drawn outside the app");
  return app;
}

/** For as long as the screen is shown, the whole page speaks this edition's language and phrases. */
export function useEditionLanguage(edition: Edition | undefined): void {
  const { showEdition } = useApp();
  // By its id, since a change of language may read the edition again.
  useLayoutEffect(() => {
    showEdition(edition);
    return () => showEdition(undefined);
  }, [edition?.id]);
}

/** Routes live in the hash, so that the app works under any path of any static host. Parts need no escaping. */
export function linkTo(...parts: readonly string[]): string {
  return `#/${parts.join("/")}`;
}

/** The parts of the present route: none for the home page. */
export function useRoute(): string[] {
  useWindowEvent("hashchange", useRedraw());
  return location.hash.split("/").slice(1).filter(Boolean);
}
