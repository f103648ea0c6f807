import { defineConfig } from "vitest/config";
import { SlowFirst } from "./test/support/sequencer.ts";

/** These leave no timer, socket or changed module behind, so they share workers and load the sources once. */
const SELF_CONTAINED = ["test/{acceptance,bots,edition,engine,match,present,print,simulation}/**/*.test.ts"];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: "isolated", include: ["test/**/*.test.ts"], exclude: SELF_CONTAINED } },
      { extends: true, test: { name: "shared", include: SELF_CONTAINED, isolate: false, restoreMocks: true } },
    ],
    globalSetup: ["test/support/global-setup.ts"],
    sequence: { sequencer: SlowFirst },
    // Many tests wait on a browser or a server, so even two cores have room for three files at once.
    maxWorkers: 3,
    // No test measures speed, so these only catch hangs, even on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
