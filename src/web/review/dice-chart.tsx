import type { JSX } from "preact";
import { sayIn } from "../../i18n/say.ts";
import { EXPECTED_SHARES } from "../../table/review.ts";
import type { Wording } from "../../text/wording.ts";
import { Figures } from "./figures.tsx";

/** How often each sum was thrown, against what fair dice would give. */
export function DiceChart({ words, sums }: { words: Wording; sums: readonly number[] }): JSX.Element {
  const say = sayIn("web.review", words.language);
  const throws = sums.reduce((total, count) => total + count, 0);
  const bars = sums.map((count, index) => ({
    sum: index + 2,
    count,
    expected: throws * (EXPECTED_SHARES[index] ?? 0),
  }));
  const most = Math.max(1, ...bars.flatMap(({ count, expected }) => [count, expected]));
  return (
    <>
      <div class="review-dice" aria-hidden="true">
        {bars.map(({ sum, count, expected }) => (
          <div key={sum} style={{ "--thrown": count / most, "--expected": expected / most }}>
            <small>{count}</small>
            <i />
            <b>{sum}</b>
          </div>
        ))}
      </div>
      <p class="review-key" aria-hidden="true">
        <span class="review-thrown">{say("thrown")}</span>
        <span class="review-expected">{say("expected")}</span>
      </p>
      <Figures
        caption={say("figures", { chart: say("dice") })}
        head={[say("sum"), say("thrown"), say("expected")]}
        rows={bars.map(({ sum, count, expected }) => [sum, count, Math.round(expected)].map((n) => words.number(n)))}
      />
    </>
  );
}
