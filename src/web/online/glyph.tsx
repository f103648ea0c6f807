import type { JSX } from "preact";

const PATHS = {
  chat: "M4 5h16v11h-8l-5 4v-4H4z",
  send: "M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c.5-6.5 12.5-6.5 13 0M16 5.5a3.2 3.2 0 0 1 0 6M18.5 15.5c2 .8 3 2.5 3 4.5",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

/** The icons that only online play uses. */
export function Glyph({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="app-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
