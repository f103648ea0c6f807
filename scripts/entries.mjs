/**
 * ES modules built beside the command, each as dist/NAME.mjs: `NAME: "src/…/file.ts"`.
 * List a heavy command here and `import()` it as usual: it then stays out of the command's bundle.
 * List a worker thread's file here and start it from `builtFile("NAME.mjs")`.
 * @type {Readonly<Record<string, string>>}
 */
export const ENTRIES = {
  check: "src/cli/check.ts",
  "bot-worker": "src/server/bot-worker.ts",
  export: "src/cli/export.ts",
  index: "src/index.ts",
  join: "src/cli/join.ts",
  ledger: "src/cli/ledger.ts",
  new: "src/cli/new.ts",
  odds: "src/cli/odds.ts",
  "picture-worker": "src/node/picture-worker.ts",
  serve: "src/cli/serve.ts",
  print: "src/cli/print.ts",
  "seat-worker": "src/library/seat-worker.ts",
  simulate: "src/cli/simulate.ts",
  "simulate-worker": "src/library/simulation-worker.ts",
  tune: "src/cli/tune.ts",
};
