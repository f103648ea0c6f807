/** The chunks of a PNG that say only how to draw it. */
const DRAWING_CHUNK = /^(?:IHDR|PLTE|tRNS|IDAT|IEND|pHYs|sRGB|sBIT)$/;
/** The segments of a baseline JPEG that do: its frame, and its two kinds of table. */
const DRAWING_SEGMENTS = [0xc0, 0xc4, 0xdb];
const [JFIF, COLOUR_PROFILE, SCAN] = [0xe0, 0xe2, 0xda];
const JFIF_WITHOUT_THUMBNAIL = 16;

/** Whether a PNG or JPEG holds nothing but its pixels: no place, date, comment, turn or second image. */
export function isBare(type: "png" | "jpeg", bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number, length: number): string => String.fromCharCode(...bytes.subarray(at, at + length));
  if (type === "png") {
    for (let at = 8; at + 12 <= bytes.length && DRAWING_CHUNK.test(word(at + 4, 4)); at += 12 + view.getUint32(at))
      if (word(at + 4, 4) === "IEND") return at + 12 === bytes.length;
    return false;
  }
  for (let at = 2; at + 4 <= bytes.length && bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    // Within the pixels, 0xff is always followed by 0. Anything else must be the end of the image.
    if (marker === SCAN)
      return (
        bytes.findIndex((byte, place) => place > at && byte === 0xff && bytes[place + 1] !== 0) === bytes.length - 2
      );
    const isHeader = marker === JFIF && view.getUint16(at + 2) === JFIF_WITHOUT_THUMBNAIL;
    const isProfile = marker === COLOUR_PROFILE && word(at + 4, 11) === "ICC_PROFILE";
    if (!isHeader && !isProfile && !DRAWING_SEGMENTS.includes(marker)) return false;
  }
  return false;
}
