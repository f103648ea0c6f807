import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sayIn } from "../../i18n/say.ts";
import { linkTo, useApp } from "../shell/context.ts";
import { useLoaded } from "../shell/hooks.ts";
import { Awaited, Breakdown, NotFound, Page } from "../shell/page.tsx";
import { ANY_IMAGE_FILE } from "../../edition/pictures/paths.ts";
import { Editor } from "./editor.tsx";
import { ImportScreen } from "./import-screen.tsx";
import { allWorks, isTakenOver, openWorks } from "./shelf.ts";
import { Start } from "./start.tsx";
import "./studio.css";

// Whoever opens the Studio may want to print, pick an icon or read an old sheet with no network.
if ("serviceWorker" in navigator)
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("studio", []));

/** The app holds on to the last files that came, so those that have been dealt with are noted. */
const handled = new WeakSet<readonly File[]>();

/** The list of one's games, or with an `id` one of them. */
export function Studio({ id, files }: { id: string | undefined; files: readonly File[] }): JSX.Element {
  const { say, language } = useApp();
  const [isImporting, setImporting] = useState(false);
  const loaded = useLoaded(allWorks);
  if (typeof loaded === "string") return <Awaited state={loaded} />;
  if (isTakenOver) return <Breakdown text={sayIn("editions.studio", language)("takenOver")} />;
  const works = openWorks();
  const work = works.find((each) => each.id === id);
  const arrived = files.length > 0 && !handled.has(files) ? files : undefined;
  const arePictures = work && arrived?.every(({ name }) => ANY_IMAGE_FILE.test(name));
  if (isImporting || (arrived && !arePictures)) {
    const close = (next?: string): void => {
      setImporting(false);
      if (next && next !== id) location.hash = linkTo("studio", next);
    };
    const taken = (): void => {
      handled.add(files);
      setImporting(true);
    };
    return (
      <Page title={say("ownEdition")} class="studio-start">
        <ImportScreen {...{ files, works, work, taken, close }} />
      </Page>
    );
  }
  if (work) return <Editor work={work} dropped={arrived} taken={() => handled.add(files)} />;
  return id ? <NotFound /> : <Start />;
}
