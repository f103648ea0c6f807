import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "./context.ts";
import { useWindowEvent } from "./hooks.ts";

/** Takes files dropped anywhere on the page. */
export function DropZone(): JSX.Element | null {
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

/** A file, or the files directly inside a folder. */
async function filesOf(item: DataTransferItem): Promise<File[]> {
  const dropped = item.getAsFile();
  const entry = item.webkitGetAsEntry();
  if (!entry || !isFolder(entry)) return dropped ? [dropped] : [];
  const reader = entry.createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (batch.length === 0) return files;
    for (const inner of batch.filter(isFile)) {
      const file = await new Promise<File | undefined>((resolve) => inner.file(resolve, () => resolve(undefined)));
      // As a folder picker would give it.
      if (file) files.push(Object.defineProperty(file, "webkitRelativePath", { value: `${entry.name}/${file.name}` }));
    }
  }
}

function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
