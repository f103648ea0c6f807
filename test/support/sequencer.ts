import { relative, sep } from "node:path";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The slowest first, so that no core is left idle while one long file ends the run. */
const SLOW = ["test/install/", "test/server/chaos", "test/server/outage", "test/web/", "test/bots/"];

/** Vitest orders by the times of its last run, and on a fresh clone by size, which says little. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId, project }: TestSpecification) => {
      const path = relative(this.ctx.config.root, moduleId).replaceAll(sep, "/");
      const place = [...SLOW, ""].findIndex((start) => path.startsWith(start));
      // A worker is kept only if the next file may share it, so those files stay together.
      return project.config.isolate ? place : place + SLOW.length + 1;
    };
    // oxlint-disable-next-line unicorn/no-array-sort -- This is the sequencer's method, not an array's.
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}
