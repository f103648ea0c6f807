const PICTURE_FILE = /\.(?:png|jpe?g|jfif|webp|svg)$/i;
/** Also those that are refused, so that their owner can be told why. */
export const ANY_IMAGE_FILE = /\.(?:png|jpe?g|jfif|webp|svg|hei[cf]|gif|bmp|tiff?|avif)$/i;

/** Files that may hold pictures. */
export const ZIP_FILE = /\.zip$/i;
export const WORKBOOK_FILE = /\.xlsx$/i;

/** The folders and the file that a cell names. Undefined for a web address, or a path that leaves the edition's folder. */
export function pathOf(name: string): string[] | undefined {
  const parts = name.split(/[\\/]/);
  const isOutside = parts[0] === "" || parts[0] === "~" || parts.includes("..") || /^[a-z]+:[\\/]|^data:/i.test(name);
  return isOutside ? undefined : parts.filter((part) => part !== "" && part !== ".");
}

/** The name as typed, or else in any case, or else with the ending that Windows hides or that an export changed. */
export function fileAmong(wanted: string, names: readonly string[]): string | undefined {
  const plain = (name: string): string => name.normalize().toLowerCase().replace(/\s+/g, " ");
  const stem = (name: string): string => plain(name).replace(ANY_IMAGE_FILE, "").replace(ANY_IMAGE_FILE, "");
  return (
    names.find((name) => name === wanted) ??
    names.find((name) => plain(name) === plain(wanted)) ??
    names.find((name) => PICTURE_FILE.test(name) && stem(name) === stem(wanted))
  );
}
