import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { dataUrl, type StoredPicture, hashOf, pictureNamed } from "../../edition/model/picture.ts";
import { cleanSvg } from "../../edition/pictures/svg.ts";
import { problemMessage } from "../../present/problems.ts";
import { Picture } from "../game/picture.tsx";
import { useApp } from "../shell/context.ts";
import { Dialog } from "../shell/controls.tsx";
import { useLoaded } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import type { Editing } from "./cell.tsx";
import type { Draft } from "./draft.ts";
import { loadIcons } from "./load-icons.ts";
import { useWords } from "./words.ts";

const MOST_SHOWN = 48;
/** Shown until something is searched for. */
const FIRST_SHOWN =
  "🏠 🏫 🏰 🏥 🏭 🏪 🏛 🏟 ⛪ 🕌 🎡 ⛺ 🌉 🚉 🚌 🚲 ⛵ 🚀 🌳 🌻 🌋 🏖 🏔 🌍 🌙 ⭐ 🐶 🐱 🐴 🦁 🐳 🦋 🍎 🍞 🍕 🍦 ⚽ 🎸 🎨 🎬 📚 🔬 💡 💰".split(
    " ",
  );

interface Props {
  readonly editing: Editing;
  readonly label: string;
  readonly name: string | undefined;
  /** Words to look for first. */
  readonly topic: string;
  readonly place: (draft: Draft, name: string) => Draft;
}

/** A picture, with buttons to choose another or have none. */
export function PictureField({ editing: { work, pictures }, label, name, topic, place }: Props): JSX.Element {
  const { say, language } = useWords();
  const [isOpen, setOpen] = useState(false);
  const problem = pictures.problems.find(({ values }) => name && values?.text === name);
  const takeIcon = (icon: StoredPicture): void => {
    const [chosen = ""] = icon.names;
    const { draft } = work;
    work.edit(place(pictureNamed(draft, chosen) ? draft : { ...draft, pictures: [...draft.pictures, icon] }, chosen));
    setOpen(false);
  };
  const takeFile = (file: File): void => {
    pictures.add([file], place);
    setOpen(false);
  };
  return (
    <div class="studio-picture">
      <button type="button" onClick={() => setOpen(true)}>
        <Picture edition={work.draft} name={name}>
          <Icon name="plus" />
        </Picture>
        {label}
      </button>
      {name && (
        <button
          type="button"
          class="quiet icon-only"
          title={say("removePicture")}
          aria-label={say("removePicture")}
          onClick={() => work.edit(place(work.draft, ""))}
        >
          <Icon name="close" />
        </button>
      )}
      {problem && <small class="problem">{problemMessage(problem, language)}</small>}
      {isOpen && (
        <Dialog title={say("choosePicture")} onClose={() => setOpen(false)}>
          <Gallery {...{ topic, takeIcon, takeFile }} />
        </Dialog>
      )}
    </div>
  );
}

interface GalleryProps {
  readonly topic: string;
  readonly takeIcon: (icon: StoredPicture) => void;
  readonly takeFile: (file: File) => void;
}

function Gallery({ topic, takeIcon, takeFile }: GalleryProps): JSX.Element {
  const app = useApp();
  const { say } = useWords();
  const [typed, setTyped] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const icons = useLoaded(loadIcons);
  const shown = useMemo(() => {
    if (typeof icons === "string") return [];
    const names = typed.trim() ? icons.search(typed) : [...icons.search(topic).slice(0, 8), ...FIRST_SHOWN];
    return names.slice(0, MOST_SHOWN).flatMap((name): StoredPicture[] => {
      const data = cleanSvg(icons.find(name) ?? "")?.svg;
      return data ? [{ hash: hashOf(data), names: [name], type: "svg", data, isIcon: true }] : [];
    });
  }, [icons, typed]);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name="upload" />
        {say("ownPicture")}
      </button>
      <input
        type="file"
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        hidden
        ref={input}
        onChange={({ currentTarget }) => currentTarget.files?.[0] && takeFile(currentTarget.files[0])}
      />
      <label class="studio-field">
        {say("findPicture")}
        <input type="search" value={typed} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
      </label>
      <div class="studio-gallery" aria-busy={icons === "loading"}>
        {shown.map((icon) => (
          <button key={icon.names[0]} type="button" class="quiet" title={icon.names[0]} onClick={() => takeIcon(icon)}>
            <img src={dataUrl(icon)} alt={icon.names[0]} />
          </button>
        ))}
        {icons === "failed" && <p class="problem">{app.say("notLoaded")}</p>}
        {typeof icons === "object" && shown.length === 0 && <p class="muted">{say("noPictures")}</p>}
      </div>
    </>
  );
}
