import type { JSX } from "preact";
import { useState } from "preact/hooks";
import playerUrl from "virtual:player";
import { type Edition, inLanguage } from "../../edition/model/edition.ts";
import { carriedLanguages, makeExport, type Player } from "../../formats/make-export.ts";
import type { Language } from "../../i18n/locales.ts";
import { sayIn } from "../../i18n/say.ts";
import { loadLanguage } from "../locale-files.ts";
import { useApp } from "../shell/context.ts";
import { Dialog } from "../shell/controls.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { download } from "../storage/files.ts";
import { fileNameOf } from "./downloads.ts";
import type { PanelProps } from "./panels.ts";

export function ExportButton(props: PanelProps): JSX.Element {
  const say = sayIn("lab.export", useApp().language);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="send" />
        {say("button")}
      </button>
      {isOpen && <ExportDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}

function ExportDialog({ edition, isStale, close }: PanelProps & { close: () => void }): JSX.Element {
  const { language, say: sayOfApp } = useApp();
  const say = sayIn("lab.export", language);
  const page = useLoaded(() => exportedPage(edition, language), [edition, language]);
  const save = (file: Blob): void => {
    download(`${fileNameOf(inLanguage(edition.name, language))}.html`, file);
    close();
  };
  return (
    <Dialog title={say("title")} onClose={close}>
      <p>{say("about")}</p>
      <p class="muted">
        {say("reopen")} {edition.quiz && say("answers")}
      </p>
      {isStale && <p class="problem">{say("stale")}</p>}
      {typeof page === "string" ? (
        <p role="status" class={page === "failed" ? "problem" : "muted"}>
          {sayOfApp(page === "failed" ? "notLoaded" : "loading")}
        </p>
      ) : (
        <button type="button" class="primary" onClick={() => save(page)}>
          <Icon name="download" />
          {say("download", { size: Math.ceil(page.size / 1000) })}
        </button>
      )}
    </Dialog>
  );
}

async function exportedPage(edition: Edition, language: Language): Promise<Blob> {
  const [response] = await Promise.all([fetch(playerUrl), ...carriedLanguages(edition, language).map(loadLanguage)]);
  const player: Player = await response.json();
  return new Blob([makeExport(player, edition, language)]);
}
