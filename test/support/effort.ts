/** Multiplies the number of cases that each fuzz test tries. `npm run fuzz` sets it. */
export const EFFORT = Number(process.env.EFFORT ?? 1);
export const FUZZ_SEED = Number(process.env.FUZZ_SEED ?? 1);

/** In a long run, shows what became of the cases. */
export function noteCounts(what: string, counts: Record<string, number>) {
  if (EFFORT > 1) process.stdout.write(`${what}: ${JSON.stringify(counts)}\n`);
}
