import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Payment } from "../../engine/state.ts";
import { useGame } from "./context.ts";
import { prefersStill } from "./use-input.ts";

const NOTES = [0, 1, 2, 3];
const FLIGHT_MS = 750;

/** A sum that counts its way to each new value, in the time that the notes take to arrive. */
export function useCounted(amount: number): number {
  const [shown, setShown] = useState(amount);
  useLayoutEffect(() => {
    if (shown === amount || prefersStill()) return setShown(amount);
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const share = Math.min(1, (performance.now() - start) / FLIGHT_MS);
      setShown(Math.round(shown + (amount - shown) * share));
      if (share < 1) frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [amount]);
  return shown;
}

/** Banknotes that fly from payer to payee, the top one with the sum. The bank is at the square concerned, if any. */
export function Banknotes({ payment: { from, to, amount, square } }: { payment: Payment }): JSX.Element {
  const { words } = useGame();
  const bundle = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const table = bundle.current?.parentElement;
    const placeOf = (selector: string): [number, number] | undefined => {
      const box = table?.querySelector(selector)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    };
    const middle = placeOf(".board") ?? [0, 0];
    const spot = placeOf(`[data-square="${square}"]`);
    const [start = middle, end = middle] = [from, to].map((seat) => placeOf(`[data-seat="${seat}"]`) ?? spot);
    // Two players' cards may be neighbours, so their money goes by way of the board.
    const path = from >= 0 && to >= 0 ? [start, spot ?? middle, end] : [start, end];
    const translate = path.map(([x, y]) => `calc(${x}px - 50%) calc(${y}px - 50%)`);
    for (const note of NOTES) {
      const lag = NOTES.length - 1 - note;
      bundle.current?.children[note]?.animate(
        {
          translate,
          opacity: [0, 1, 1, 1, 1, 1, 0],
          scale: [0.5, 1.1, 1.1, 0.6],
          rotate: [`${lag * -14}deg`, `${lag * 9}deg`],
        },
        { duration: FLIGHT_MS, delay: lag * 45, easing: "ease-in-out" },
      );
    }
  }, []);
  return (
    <div class="banknotes" ref={bundle} aria-hidden="true">
      {NOTES.map((note) => (
        <span key={note} data-sum={words.money(amount)} />
      ))}
    </div>
  );
}
