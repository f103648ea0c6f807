// Plays as `steady` does, but before it buys or declines a deed it tries both in imagined games.
const TRIES = 20;
const ACTIONS_AHEAD = 150;

/** @type {import("freehold").Bot} */
export default function searcher({ decision, actions, imagine, random }) {
  if (decision.type !== "buy") return imagine().suggest("steady");
  // Each action meets the same dice, so that luck cancels out.
  const seeds = Array.from({ length: TRIES }, random);
  const choices = actions.filter(({ type }) => type === "buy" || type === "decline");
  const scores = choices.map((action) => {
    let score = 0;
    for (const seed of seeds) {
      const trial = imagine(seed);
      trial.play(action);
      for (let step = 0; step < ACTIONS_AHEAD && trial.decision(); step++) trial.play(trial.suggest("steady"));
      score += trial.chances()[decision.seat];
    }
    return score;
  });
  return choices[scores.indexOf(Math.max(...scores))];
}
