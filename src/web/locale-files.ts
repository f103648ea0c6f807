// `#locale-files` in a browser. A file can be read once it has been fetched, and has English in its gaps from the build.
const pathOf = (tag: string, name: string): string => `../../locales/${tag}/${name}.json`;
const fetched: Record<string, object> = import.meta.glob("../../locales/*/language.json", {
  eager: true,
  import: "default",
});
const FETCHERS = import.meta.glob<object>("../../locales/*/{game,web,online,editions,lab,review,terminal}.json", {
  import: "default",
});

export const TAGS: readonly string[] = Object.keys(fetched).map((path) => path.split("/").at(-2) ?? "");

const tags = new Set<string>();
const names = new Set(["game", "web"]);

export function readLocaleFile(tag: string, name: string): object | undefined {
  return fetched[pathOf(tag, name)];
}

/** Nothing can be said in a language until this has finished. */
export function loadLanguage(tag: string): Promise<void> {
  return fetchWith(tags, tag);
}

/** For code that is loaded late, and needs more messages than game.json and web.json. */
export async function withMessages<Code>(
  code: Promise<Code>,
  ...files: ("online" | "editions" | "lab" | "review" | "terminal")[]
): Promise<Code> {
  const [loaded] = await Promise.all([code, ...files.map((name) => fetchWith(names, name))]);
  return loaded;
}

/** Every file in use is fetched in every language in use, so a switch of language and of screen may overlap. */
async function fetchWith(inUse: Set<string>, added: string): Promise<void> {
  const isNew = !inUse.has(added);
  inUse.add(added);
  try {
    await Promise.all([...tags].flatMap((tag) => [...names].map((name) => fetchFile(tag, name))));
  } catch (error) {
    if (isNew) inUse.delete(added);
    throw error;
  }
}

async function fetchFile(tag: string, name: string): Promise<void> {
  const path = pathOf(pathOf(tag, name) in FETCHERS ? tag : "en", name);
  fetched[path] ??= (await FETCHERS[path]?.()) ?? {};
}
