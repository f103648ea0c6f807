import type { Group } from "../../edition/edition.ts";
import { paletteColour, pattern, tint, WHITE } from "./art.ts";
import { type Box, box } from "./paper.ts";
import type { Press } from "./press.ts";
import { INK } from "./type.ts";

/** Gables 20 wide, standing on the top of a wall. */
const GABLES = [
  "M0 0L10 -12L20 0Z",
  "M0 0V-4H3.5V-8H7V-12H13V-8H16.5V-4H20V0Z",
  "M0 0L4 -9H16L20 0Z",
  "M0 0Q6 -1 6 -8C6 -14 14 -14 14 -8Q14 -1 20 0Z",
];
const STOREYS = [2, 3, 1, 3, 2, 1, 2];
const [WIDTH, HEIGHT] = [180, 54];

/** A row of houses roofed in the groups' own colours and patterns, as large as fits on the bottom of the box. */
export function street(press: Press, area: Box, groups: readonly Group[]): void {
  const { doc } = press;
  const scale = Math.min(area.width / WIDTH, area.height / HEIGHT);
  press.at(area.x + (area.width - WIDTH * scale) / 2, area.y + area.height, 0, () => {
    doc.scale(scale).lineCap("round").lineWidth(0.5);
    doc.circle(131, -46, 6.5).fillAndStroke(tint(paletteColour(3), 0.4), INK);
    doc.path("M10 -40C5 -40 5 -46 10 -45.5C11 -52 20 -52 21 -46C27 -47 27 -40 22 -40Z").stroke(INK);
    doc.path("M62 -42q2 -2.5 4 0q2 -2.5 4 0M70 -47q2 -2.5 4 0q2 -2.5 4 0").stroke(INK);
    for (const x of [10, 170]) {
      doc.ellipse(x, -16, 6.5, 9).fillAndStroke(tint(paletteColour(2), 0.35), INK);
      doc.path(`M${x} 0V-18M${x} -11l3 -3M${x} -14l-2.5 -2.5`).stroke(INK);
    }
    STOREYS.forEach((storeys, index) => {
      const group = index % Math.max(1, groups.length);
      const colour = groups[group]?.colour ?? paletteColour(index);
      const wall = 11 + 9 * storeys;
      const gable = GABLES[index % GABLES.length] ?? "";
      press.at(20 + 20 * index, -wall, 0, () => {
        doc.save().path(gable).clip();
        pattern(press, box(0, -14, 20, 14), group, colour);
        doc.restore().path(gable).stroke(INK);
        doc.rect(0, 0, 20, wall).fillAndStroke(tint(colour, 0.1), INK);
        for (let storey = 0; storey < storeys; storey++) {
          for (const x of [3.5, 12]) doc.rect(x, 3 + 9 * storey, 4.5, 5.5).fillAndStroke(WHITE, INK);
        }
        doc.path(`M7.5 ${wall}v-5.5c0 -3.4 5 -3.4 5 0v5.5z`).fillAndStroke(colour, INK);
      });
    });
    press.rule(1, 0, WIDTH - 2, 0, 0.7);
  });
}
