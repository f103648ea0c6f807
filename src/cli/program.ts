import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { MAX_SEATS } from "../engine/settings.ts";
import type { Language } from "../i18n/locales.ts";
import { sayIn } from "../i18n/say.ts";
import { PARTS } from "../print/options.ts";
import { PAPERS } from "../print/paper.ts";
import { MINUTES, WIN_PERCENT } from "../simulation/tuning/target.ts";
import type { CheckFlags } from "./check.ts";
import type { ExportFlags } from "./export.ts";
import type { JoinFlags } from "./join.ts";
import type { NewFlags } from "./new.ts";
import type { OddsFlags } from "./odds.ts";
import {
  botsParser,
  collect,
  countParser,
  languageOption,
  partsParser,
  seedParser,
  turnTimeOption,
  withEarlier,
  withLookOptions,
  withPlayOptions,
  withMatchOptions,
  withRuleOptions,
} from "./options.ts";
import type { PlayFlags } from "./play.ts";
import type { PrintFlags } from "./print.ts";
import type { ReplayFlags } from "./replay.ts";
import type { ServeFlags } from "./serve.ts";
import type { SimulateFlags } from "./simulate.ts";
import type { TuneFlags } from "./tune.ts";
import { inOwnWords } from "./usage.ts";

const MOST_GAMES = 10_000_000;
const MOST_WORKERS = 64;

/** The command line. Each command's code loads only when it runs. */
export function makeProgram(language: Language): Command {
  const say = sayIn("terminal.commands", language);
  const program = inOwnWords(new Command("freehold"), say)
    .description(say("about"))
    .version(manifest.version, "-V, --version", say("version"))
    .helpOption("-h, --help", say("help"))
    .helpCommand("help [command]", say("help"))
    .showHelpAfterError(say("seeHelp"))
    .enablePositionalOptions()
    .exitOverride();
  const command = (name: string, about: string): Command =>
    program
      .command(name)
      .allowExcessArguments(false)
      .description(about)
      .addOption(languageOption(say, !["serve", "saves"].includes(name)));

  withPlayOptions(program.addOption(languageOption(say)), say)
    .allowExcessArguments()
    .action(async (flags: PlayFlags) => {
      if (program.args.length > 0) program.error(say("unknownCommand", { name: program.args[0] ?? "" }));
      await (await import("./play.ts")).playFromMenu(flags, language);
    });

  withPlayOptions(command("play", say("play")).argument("<edition>", say("edition")), say)
    .option("--rules <preset>", say("rules"))
    .action(async (edition: string, flags: PlayFlags, self: Command) => {
      await (await import("./play.ts")).play(edition, withEarlier(flags, self), language);
    });

  command("serve", say("serve"))
    .option("--open", say("serveOpen"))
    .option("--host <address>", say("host"))
    .option("--port <n>", say("port"), countParser(say, 0, 65_535))
    .option("--public-url <url>", say("publicUrl"))
    .option("--trust-proxy", say("trustProxy"))
    .option("--proxies <n>", say("proxies"), countParser(say, 0, 10))
    .option("--per-address <n>", say("perAddress"), countParser(say, 1, 100_000))
    .option("--bot-pace <percent>", say("botPace"), countParser(say, 0, 1000))
    .action(async (flags: ServeFlags) => {
      await (await import("./serve.ts")).serve(flags, language);
    });

  withLookOptions(command("join", say("join")).argument("<url>", say("joinUrl")), say)
    .option("--name <name>", say("joinName"))
    .option("--watch", say("joinWatch"))
    .action(async (url: string, flags: JoinFlags, self: Command) => {
      await (await import("./join.ts")).join(url, withEarlier(flags, self), language);
    });

  withLookOptions(command("resume", say("resume")).argument("<file>", say("saveFile")), say)
    .option("--bots <files>", say("resumeBots"), botsParser(say))
    .action(async (file: string, flags: PlayFlags, self: Command) => {
      await (await import("./resume.ts")).resume(file, withEarlier(flags, self), language);
    });

  command("saves", say("saves")).action(async () => (await import("./resume.ts")).listSaves(language));

  withLookOptions(command("replay", say("replay")).argument("[save]", say("save")), say)
    .option("--verify", say("verify"))
    .option("--ledger <file.csv>", say("ledger"))
    .action(async (save: string | undefined, flags: ReplayFlags, self: Command) => {
      await (await import("./replay.ts")).replay(save, withEarlier(flags, self), language);
    });

  withRuleOptions(command("simulate", say("simulate")).argument("<edition>", say("edition")), say)
    .option("--rules <preset>", say("rules"))
    .option("--games <n>", say("games"), countParser(say, 1, MOST_GAMES))
    .option("--players <bots>", say("simulatedPlayers"))
    .option("--seed <n>", say("seed"), seedParser(say))
    .option("--workers <n>", say("workers"), countParser(say, 1, MOST_WORKERS))
    .option("--compare <key=value>", say("compare"), collect)
    .addOption(turnTimeOption(say))
    .option("--csv <file>", say("csv"))
    .option("--report <file.html>", say("report"))
    .option("--json", say("json"))
    .action(async (edition: string, flags: SimulateFlags, self: Command) => {
      await (await import("./simulate.ts")).simulate(edition, withEarlier(flags, self), language);
    });

  command("odds", say("odds"))
    .argument("<edition>", say("edition"))
    .option("--rules <preset>", say("rules"))
    .option("--set <key=value>", say("set"), collect)
    .option("--json", say("json"))
    .action(async (edition: string, flags: OddsFlags, self: Command) => {
      (await import("./odds.ts")).odds(edition, withEarlier(flags, self), language);
    });

  withMatchOptions(command("new", say("new")), say)
    .argument("<folder>", say("newFolder"))
    .option("--from <edition>", say("newFrom"), "save-the-planet")
    .option("--cards <file>", say("newCards"))
    .option("--quiz <file>", say("newQuiz"))
    .action(async (folder: string, flags: NewFlags, self: Command) => {
      (await import("./new.ts")).makeNew(folder, withEarlier(flags, self), language);
    });

  withMatchOptions(command("check", say("check")), say)
    .argument("<edition>", say("edition"))
    .option("--rules <preset>", say("rules"))
    .addOption(turnTimeOption(say))
    .option("--json", say("json"))
    .action(async (edition: string, flags: CheckFlags) => {
      process.exitCode = (await import("./check.ts")).check(edition, { ...flags, language });
    });

  withRuleOptions(command("tune", say("tune")).argument("<edition>", say("edition")), say)
    .requiredOption("--out <folder>", say("newFolder"))
    .option(
      "--minutes <n>",
      say("tuneMinutes", { minutes: MINUTES.default }),
      countParser(say, MINUTES.min, MINUTES.max),
    )
    .option("--players <n>", say("tunePlayers"), countParser(say, 1, MAX_SEATS))
    .option(
      "--win-rate <percent>",
      say("tuneWinRate", { percent: WIN_PERCENT.default }),
      countParser(say, WIN_PERCENT.min, WIN_PERCENT.max),
    )
    .option("--lock <name>", say("tuneLock"), collect)
    .option("--rules <preset>", say("rules"))
    .addOption(turnTimeOption(say))
    .action(async (edition: string, flags: TuneFlags, self: Command) => {
      process.exitCode = await (await import("./tune.ts")).tuneEdition(edition, withEarlier(flags, self), language);
    });

  withRuleOptions(command("print", say("print")).argument("<edition>", say("edition")), say)
    .option("--rules <preset>", say("rules"))
    .option("--out <file.pdf>", say("out"))
    .addOption(new Option("--paper <size>", say("paper")).choices(Object.keys(PAPERS)))
    .option("--only <parts>", say("only", { parts: PARTS.join(", ") }), partsParser(say))
    .option("--classroom", say("classroom"))
    .option("--one-sheet", say("oneSheet"))
    .option("--score-sheet", say("scoreSheet"))
    .option("--backs", say("backs"))
    .action(async (edition: string, flags: PrintFlags, self: Command) => {
      await (await import("./print.ts")).print(edition, withEarlier(flags, self), language);
    });

  command("export", say("export"))
    .argument("<edition>", say("edition"))
    .option("--out <file.html>", say("exportOut"))
    .action(async (edition: string, flags: ExportFlags, self: Command) => {
      (await import("./export.ts")).exportGame(edition, withEarlier(flags, self), language);
    });

  return program;
}
