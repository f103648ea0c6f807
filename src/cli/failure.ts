export const FAILED = 1;
export const WRONG_USAGE = 2;

/** Ends a command with these lines on standard error. */
export class Failure extends Error {
  readonly lines: readonly string[];
  readonly status: number;

  constructor(lines: readonly string[], status: typeof FAILED | typeof WRONG_USAGE) {
    super(lines.join("\n"));
    this.lines = lines;
    this.status = status;
  }
}
