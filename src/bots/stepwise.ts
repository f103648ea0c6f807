/** Long work that pauses between short steps, so that its caller can attend to other things. */
export type Stepwise<Result> = Generator<void, Result>;

export function withoutPauses<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
