import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { inLanguage } from "../../edition/model/edition.ts";
import { voiceFor } from "../../edition/model/languages.ts";
import { sayIn } from "../../i18n/say.ts";
import { listedLetters } from "../../print/letters.ts";
import { PARTS, type Part, type PrintOptions } from "../../print/options.ts";
import { PAPERS, type Paper, paperFor } from "../../print/paper.ts";
import { usePdf } from "../printing/use-pdf.ts";
import { useApp } from "../shell/context.ts";
import { Dialog } from "../shell/controls.tsx";
import { Icon } from "../shell/icon.tsx";
import { download } from "../storage/files.ts";
import { fileNameOf } from "./downloads.ts";
import type { PanelProps } from "./panels.ts";
import "./print.css";

type Choices = Omit<PrintOptions, "language">;

const SIZES: readonly Paper[] = ["a4", "letter"];
const SWITCHES = ["classroom", "oneSheet", "scoreSheet", "backs"] as const;

export function PrintButton(props: PanelProps): JSX.Element {
  const say = sayIn("lab.printPanel", useApp().language);
  const [isOpen, setOpen] = useState(false);
  const [choices, choose] = useState<Choices>({ paper: paperFor(navigator.language) });
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="print" />
        {say("button")}
      </button>
      {isOpen && (
        <Dialog title={say("button")} onClose={() => setOpen(false)}>
          <Printing {...props} choices={choices} choose={choose} />
        </Dialog>
      )}
    </>
  );
}

interface Choosing {
  readonly choices: Choices;
  readonly choose: (choices: Choices) => void;
}

function Printing({ edition, settings, isStale, choices, choose }: PanelProps & Choosing): JSX.Element {
  const { language, say: sayOfApp } = useApp();
  const [say, sayOfPrint] = [sayIn("lab.printPanel", language), sayIn("lab.print", language)];
  const job = useMemo(() => {
    const voice = voiceFor(edition, { language, locales: navigator.languages });
    return { edition, settings, options: { ...choices, language: voice.language } };
  }, [edition, settings, choices, language]);
  const { pdf, pictures, failure } = usePdf(job);
  const status = (): string => {
    if (pdf?.pages === 0) return say("noPages");
    if (pdf) return say("ready", { pages: pdf.pages, paper: PAPERS[choices.paper].name, backs: !!choices.backs });
    return failure ? sayOfApp(failure.isNotLoaded ? "notLoaded" : "crashed", { cause: failure.cause }) : say("making");
  };
  const name = `${fileNameOf(inLanguage(edition.name, language))}.pdf`;
  return (
    <div class="printing">
      <div class="printing-side">
        <Controls choices={choices} choose={choose} />
        {isStale && <p class="problem">{sayIn("lab.export", language)("stale")}</p>}
        <button type="button" class="primary" disabled={!pdf?.pages} onClick={() => pdf && download(name, pdf.file)}>
          <Icon name="download" />
          {say("download")}
        </button>
        <p role="status" class={failure && !pdf ? "problem" : "muted"}>
          {status()}
        </p>
        {pdf && pdf.lacking.length > 0 && <p class="problem">{sayOfPrint("lacking", listedLetters(pdf.lacking))}</p>}
      </div>
      <div class="printing-pages" data-paper={choices.paper}>
        {pdf && failure && <p>{say("noPreview")}</p>}
        {Array.from({ length: failure ? pictures.length : (pdf?.pages ?? 0) }, (_, at) => (
          <PagePicture key={at} number={at + 1} url={pictures[at]} />
        ))}
      </div>
    </div>
  );
}

function Controls({ choices, choose }: Choosing): JSX.Element {
  const { language } = useApp();
  const say = sayIn("lab.printPanel", language);
  const onlyAt = (at: number): Part[] | undefined => (at > 0 ? PARTS.slice(at - 1, at) : undefined);
  return (
    <>
      <label class="studio-field">
        {say("paper")}
        <select
          value={choices.paper}
          onChange={({ currentTarget }) => choose({ ...choices, paper: SIZES[currentTarget.selectedIndex] ?? "a4" })}
        >
          {SIZES.map((paper) => (
            <option key={paper} value={paper}>
              {PAPERS[paper].name}
            </option>
          ))}
        </select>
      </label>
      <label class="studio-field">
        {say("parts")}
        <select
          value={choices.only?.[0] ?? "all"}
          onChange={({ currentTarget }) => choose({ ...choices, only: onlyAt(currentTarget.selectedIndex) })}
        >
          {(["all", ...PARTS] as const).map((part) => (
            <option key={part} value={part}>
              {say(`part.${part}`)}
            </option>
          ))}
        </select>
      </label>
      {SWITCHES.map((key) => {
        const isImplied = !!choices.classroom && (key === "oneSheet" || key === "scoreSheet");
        return (
          <label key={key} class="printing-switch">
            <input
              type="checkbox"
              checked={isImplied || !!choices[key]}
              disabled={isImplied}
              onChange={({ currentTarget }) => choose({ ...choices, [key]: currentTarget.checked })}
            />
            {say(key)}
          </label>
        );
      })}
    </>
  );
}

/** A press makes it as wide as the preview. */
function PagePicture({ number, url }: { number: number; url: string | undefined }): JSX.Element {
  const say = sayIn("lab.printPanel", useApp().language);
  const [isLarge, setLarge] = useState(false);
  return (
    <button
      type="button"
      aria-label={say("page", { number })}
      aria-pressed={isLarge}
      onClick={() => setLarge(!isLarge)}
    >
      {url ? <img src={url} alt="" loading="lazy" decoding="async" /> : say("drawing")}
    </button>
  );
}
