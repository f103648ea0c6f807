/** The red, green and blue of a #rrggbb colour, each from 0 to 255. */
export function channels(colour: string): [number, number, number] {
  const number = Number.parseInt(colour.slice(1), 16);
  return [number >> 16, (number >> 8) & 255, number & 255];
}

/** Black or white, whichever has the higher contrast with the colour by WCAG's measure. */
export function inkOn(colour: string): "#000000" | "#ffffff" {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000000" : "#ffffff";
}

/** A, B, C…: tells groups apart where colour cannot. */
export function groupLetter(group: number): string {
  return (group >= 26 ? groupLetter(Math.floor(group / 26) - 1) : "") + String.fromCharCode(65 + (group % 26));
}
