export const FAILED = 1;
export const WRONG_USAGE = 2;
export type ExitStatus = typeof FAILED | typeof WRONG_USAGE;

/** Ends a command with these lines on standard error. */
export class Failure extends Error {
  override readonly name = "Failure";
  readonly lines: readonly string[];
  readonly status: number;

  constructor(lines: readonly string[], status: ExitStatus) {
    super(lines.join("\n"));
    this.lines = lines;
    this.status = status;
  }
}

/** By name, since a command that is built apart has its own copy of the class. */
export function isFailure(error: unknown): error is Failure {
  return error instanceof Error && error.name === "Failure";
}
