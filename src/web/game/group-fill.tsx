import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Box } from "../../edition/model/box.ts";
import { inkOn } from "../../edition/model/colour.ts";
import type { Edition } from "../../edition/model/edition.ts";

/** Tiles of 10 by 10. Further groups get them again, turned. */
const PATTERNS = [
  "M-1 11L11-1M-1 1l2-2M9 11l2-2",
  "M5 4a1 1 0 1 0 .01 0",
  "M0 7l5-4 5 4",
  "M5 0v10",
  "M0 0l10 10M10 0L0 10",
  "M0 5h10",
  "M5 2a3 3 0 1 0 .01 0",
  "M0 5h10M5 0v10",
  "M0 3a5 5 0 0 0 10 0",
  "M1 2.5h3M6 7.5h3",
];

interface Props {
  readonly edition: Edition;
  readonly group: number;
}

/** A group's colour and pattern, inside an SVG. */
export function GroupFill({ edition, group, box, scale = 1 }: Props & { box?: Box; scale?: number }): JSX.Element {
  const id = useId();
  const colour = edition.groups[group]?.colour ?? "#888888";
  const area = box ?? { width: "100%", height: "100%" };
  const turned = `scale(${scale}) rotate(${Math.floor(group / PATTERNS.length) * 25})`;
  return (
    <>
      <pattern id={id} width="10" height="10" patternUnits="userSpaceOnUse" patternTransform={turned}>
        <rect width="10" height="10" fill={colour} />
        <path
          d={PATTERNS[group % PATTERNS.length]}
          fill="none"
          stroke={inkOn(colour)}
          stroke-width="1.4"
          opacity=".26"
        />
      </pattern>
      <rect {...area} rx="2" fill={`url(#${id})`} />
    </>
  );
}

export function Swatch(props: Props): JSX.Element {
  return (
    <svg class="swatch" aria-hidden="true">
      <GroupFill {...props} />
    </svg>
  );
}
