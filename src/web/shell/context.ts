import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "../../edition/edition.ts";
import { app as danish } from "../../text/da/app.ts";
import { app as english } from "../../text/en/app.ts";
import { makeSay, type Say } from "../../text/say.ts";
import type { Preferences } from "../storage/preferences.ts";

export type AppSay = Say<keyof typeof english>;

export interface App extends Preferences {
  readonly say: AppSay;
  readonly prefer: (change: Partial<Preferences>) => void;
  /** Opens a save, or checks the files of an edition. */
  readonly openFiles: (files: readonly File[], as: "save" | "edition") => void;
}

export const SAY: Record<Language, AppSay> = { en: makeSay(english, "en"), da: makeSay(danish, "da") };

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A screen was drawn outside the app");
  return app;
}
