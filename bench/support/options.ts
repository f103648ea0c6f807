import { Argument, Command, InvalidArgumentError, Option } from "commander";

type Chosen<Lists> = { [Name in keyof Lists]: Lists[Name][] };

/** The command line of a benchmark that plays games: the rows to run, `--games`, `--seed`, and any `lists` of its own. */
export function readOptions<Row, Lists extends Record<string, string>>(
  rows: Readonly<Record<string, Row>>,
  usual: { games: number; seed: string },
  lists: { [Name in keyof Lists]: { among: readonly Lists[Name][]; usual: readonly NoInfer<Lists[Name]>[] } },
): { rows: [string, Row][]; games: number; seed: string } & Chosen<Lists> {
  const command = new Command("npm run bench NAME --")
    .addArgument(new Argument("[rows...]", "all, if none is named").choices(Object.keys(rows)))
    .option("--games <number>", "games in each row", (text) => Number(wholeNumber(text)), usual.games)
    .option("--seed <number>", "the first game's seed", wholeNumber, usual.seed);
  for (const [name, list] of Object.entries(lists))
    command.addOption(new Option(`--${name} <names...>`).choices(list.among).default(list.usual));
  const { args } = command.parse();
  const named = Object.entries(rows).filter(([name]) => args.length === 0 || args.includes(name));
  return { ...command.opts<{ games: number; seed: string } & Chosen<Lists>>(), rows: named };
}

function wholeNumber(text: string): string {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return text;
}
