import { useEffect, useMemo, useState } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import { addedLanguages, voiceFor } from "../../edition/model/languages.ts";
import { LANGUAGES, type Language, nearestLanguage } from "../../i18n/locales.ts";
import type { Voice } from "../../i18n/say.ts";
import { loadTexts } from "../bundled-editions.ts";
import { loadLanguage } from "../locale-files.ts";
import type { Preferences } from "../storage/preferences.ts";
import type { App } from "./context.ts";

interface Spoken extends Pick<App, "languages" | "showEdition"> {
  readonly voice: Voice;
  readonly editionId: string | undefined;
}

/** All that the page needs to speak a language. */
export async function loadSpoken(language: Language): Promise<void> {
  await Promise.all([loadLanguage(language), loadTexts(language)]);
}

/** What the page speaks: the player's own language, or that of the edition that is showing. */
export function useVoice({ language, languageFor: picked }: Preferences): Spoken {
  const [edition, showEdition] = useState<Edition>();
  const [loaded, setLoaded] = useState<readonly string[]>([]);
  const { wanted, languages } = useMemo(() => {
    if (!edition) return { wanted: { language }, languages: LANGUAGES };
    const added = addedLanguages(edition);
    const isPicked = picked?.edition === edition.id && added.length > 0;
    const wish = isPicked ? picked : { language, locales: navigator.languages };
    return { wanted: voiceFor(edition, wish), languages: [...LANGUAGES, ...added] };
  }, [edition, language, picked]);
  // The gaps among an edition's phrases are filled from messages that may not have been fetched yet.
  const needed = nearestLanguage(wanted.language);
  const isReady = needed === language || loaded.includes(needed);
  useEffect(() => {
    if (!isReady) void loadSpoken(needed).then(() => setLoaded((earlier) => [...earlier, needed]));
  }, [needed, isReady]);
  return { voice: isReady ? wanted : { language }, languages, showEdition, editionId: edition?.id };
}
