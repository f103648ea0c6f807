import sharp from "sharp";

export const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>';

/** Red on the left and blue on the right, 2,000 by 1,000. */
export const halves = () =>
  sharp(Uint8Array.of(255, 0, 0, 0, 0, 255), { raw: { width: 2, height: 1, channels: 3 } }).resize(2000, 1000, {
    kernel: "nearest",
  });

/** As a phone stores one that was held upright: red is at the top once it is turned. */
export const sidewaysPhoto = () => halves().withMetadata({ orientation: 6 }).jpeg().toBuffer();

/** A Start, and a street for each picture. */
export function boardWith(pictures: string[]) {
  const streets = Array.from(
    { length: Math.max(8, pictures.length) },
    (_, at) => `Street ${at},Property,Group ${at >> 1},100,${pictures[at] ?? ""}`,
  );
  return ["Name,Type,Group,Price,Picture", "Start,Start,,,", ...streets].join("\n");
}
