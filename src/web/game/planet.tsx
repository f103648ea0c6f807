import type { CSSProperties, JSX } from "preact";
import { useId } from "preact/hooks";
import type { Edition } from "../../edition/model/edition.ts";
import type { View } from "../../engine/view.ts";
import { type MeterScale, meterColour } from "./meter-scale.ts";

const LAND =
  "M-52-30c8-16 26-24 38-19 7 4-3 10 1 16s-6 11-13 12-2 10 5 13 14 9 9 19-7 22-15 24-5-15-10-22-2-14-9-20-10-13-6-23zM10-44c12-8 34-2 44 16s-2 20-9 17-8 6-6 14-6 24-14 22-3-15-8-21-12-6-9-15 13-7 12-14-16-11-10-19zM24 38c6-6 20-6 19 1s-12 13-19 10-4-7 0-11z";
const CLOUD = "M-14 4a5 5 0 0 1 2-9 8 8 0 0 1 15-2 6 6 0 0 1 9 4 4 4 0 0 1 1 7z";
/** Round the globe, in the order that they turn green. */
const SITES = [0, 5, 10, 15, 3, 8, 13, 1, 6, 11, 16, 4, 9, 14, 2, 7, 12, 17];

function blend(barren: string, well: string, share: number): { fill: string } {
  return { fill: `color-mix(in oklab, ${well} ${Math.round(share * 100)}%, ${barren})` };
}

function Site({ place, isGreen }: { place: number; isGreen: boolean }): JSX.Element {
  if (!isGreen && place % 3 === 0)
    return (
      <>
        <path d="M-6 2v-8l4 2v-2l4 2v-9h3L6 2z" fill="#a39a94" />
        <path d="M4-17a2 2 0 1 0-.1 0M7-21a3 3 0 1 0-.1 0" fill="#8b858199" />
      </>
    );
  if (!isGreen)
    return <path d="M0 2v-11M0-3l-3-3M0-5l3-3" stroke="#c29b72" stroke-width="1.3" stroke-linecap="round" />;
  if (place % 3 === 0)
    return (
      <g class="building" fill="#fff">
        <path d="M-1 2l.5-16h1L1 2z" />
        <g transform="translate(0 -14)">
          <path class="sails" d="M0 0l-1.5-2L0-9l1 7zl2.5-.3 5.3 4.8-6.6-2.6zl-1 2.3-6.8 2.2 5.6-4.4z" />
        </g>
      </g>
    );
  return (
    <g class="building">
      <path d="M-1 2v-8h2v8z" fill="#7a5230" />
      <path d={place % 2 ? "M0-16a6 6 0 1 0 .1 0" : "M-6-3L0-18 6-3z"} fill={place % 2 ? "#58c26b" : "#2c9a5b"} />
    </g>
  );
}

/** The planet is part of the eco look, in a game that building everything ends. */
export function hasPlanet({ dialogue }: Edition, { settings }: View): boolean {
  return dialogue === "eco" && settings.endWhenDeveloped;
}

/** The meter as a ring, clockwise from the top, with a paler arc for where it is heading. */
function MeterRing({ meter: { now, ahead, marks } }: { meter: MeterScale }): JSX.Element {
  const arc = (share: number): CSSProperties => ({ stroke: meterColour(now), strokeDasharray: `${share} 1` });
  return (
    <g class="planet-meter" transform="rotate(-90)">
      <circle r="93" stroke="#fff2" />
      <circle r="93" pathLength="1" opacity=".4" style={arc(ahead)} />
      <circle r="93" pathLength="1" style={arc(now)} />
      {marks.map((mark) => (
        <path key={mark} d="M89 0l9-3v6z" fill="#fff" transform={`rotate(${360 * mark})`} />
      ))}
      <path d="M87 0h12" stroke="#ff6a5c" stroke-width="2.5" />
    </g>
  );
}

/** A world that recovers as `share` goes from 0 to 1, and glows as any meter fills. */
export function Planet({ share, meter: scale }: { share: number; meter?: MeterScale | undefined }): JSX.Element {
  // A planet that has been saved is well, however close it came.
  const meter = share < 1 ? scale : undefined;
  const heat = (meter?.now ?? 0) ** 3;
  const id = useId();
  return (
    <svg class="planet" viewBox="-100 -100 200 200" aria-hidden="true">
      <clipPath id={id}>
        <circle r="60" />
      </clipPath>
      <circle r="84" opacity=".16" style={blend("#c98a4b", "#8fe3ff", share)} />
      <circle r="72" opacity=".2" style={blend("#c98a4b", "#8fe3ff", share)} />
      {meter && <circle r="84" fill="#ff4a1f" style={{ opacity: heat * 0.55 }} />}
      {meter ? <MeterRing meter={meter} /> : <circle r="93" fill="none" stroke="#fff3" stroke-width="3" />}
      {share > 0 && (
        <circle
          class="planet-progress"
          r={meter ? 85 : 93}
          pathLength="1"
          style={{ strokeDasharray: `${share} 1` }}
          transform="rotate(-90)"
        />
      )}
      {SITES.map((place, order) => (
        <g key={place} transform={`rotate(${place * 20}) translate(0 -59)`}>
          <Site place={place} isGreen={order < share * SITES.length} />
        </g>
      ))}
      <g clip-path={`url(#${id})`}>
        <circle r="60" style={blend("#6d7a78", "#2b95e6", share)} />
        <path d={LAND} style={blend("#c49a62", "#5fcb6c", share)} />
        <ellipse cy="-62" rx="30" ry={(4 + share * 11) * (1 - heat)} fill="#f4fbff" />
        <ellipse cy="63" rx="32" ry={(4 + share * 10) * (1 - heat)} fill="#f4fbff" />
        {meter && <circle r="60" fill="#ff4a1f" style={{ opacity: heat * 0.4 }} />}
        <path d="M30-60A66 66 0 0 1-52 42L0 90 90 30z" fill="#04122630" />
      </g>
      <g opacity=".85" style={blend("#57514d", "#ffffff", share)}>
        <path d={CLOUD} transform="translate(-44 24)" />
        <path d={CLOUD} transform="translate(46 -14) scale(.8)" />
        <path d={CLOUD} transform="translate(4 44) scale(.6)" />
      </g>
    </svg>
  );
}
