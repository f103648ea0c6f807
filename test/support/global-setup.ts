import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A test that forgets to name a data folder must not reach the developer's own saves. */
export default function setup() {
  const home = mkdtempSync(join(tmpdir(), "freehold-tests-"));
  process.env.FREEHOLD_HOME = home;
  return () => rmSync(home, { recursive: true, force: true });
}
