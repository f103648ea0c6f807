/** A system error's code, such as ENOENT. */
export function codeOf(error: unknown, otherwise?: string): string {
  return typeof error === "object" && error !== null && "code" in error
    ? String(error.code)
    : (otherwise ?? String(error));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
