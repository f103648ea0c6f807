import { parseWhole } from "../../edition/model/typed-text.ts";
import type { Action, DeedAction, Dice } from "../../engine/actions.ts";
import { bidRefusal, usualBid as nextRoundBid } from "../../engine/auction.ts";
import { squareAfter } from "../../engine/board.ts";
import { type Decision, sumAtStake } from "../../engine/decisions.ts";
import { fundsRefusal } from "../../engine/money.ts";
import { canReach } from "../../engine/raising.ts";
import { BANK } from "../../engine/state.ts";
import { playerAt } from "../../engine/view.ts";
import { suggestedBid } from "../../present/bidding.ts";
import { aboutOffer, aboutSquare, type Choice, choicesFor, questionFor } from "../../present/choices.ts";
import { deedChoices, describeRaise, describeRefusal } from "../../present/deed-choices.ts";
import { statsBoard } from "../../present/stats.ts";
import { optionNamed, parseDice, parseYesNo, plain, yesNoAliases } from "../answers.ts";
import type { Reading } from "../prompts.ts";
import type { Option, Page, Stage } from "../screen.ts";
import { composeGift } from "./giving.ts";
import { gameRulesPage } from "./look-ups.ts";
import { askQuiz } from "./quiz.ts";
import type { DecisionHandler, Departure, Extra, Session } from "./session.ts";
import { composeOffer } from "./trading.ts";

export const COUNTDOWN_SECONDS = [20, 10, 5];
const MEANS_YES: readonly Choice["id"][] = ["buy", "pay", "build", "accept"];
const MEANS_NO: readonly Choice["id"][] = ["decline", "refuse"];

/** Puts a decision to a person and does what they choose, which may leave the decision open. */
export async function decide(
  session: Session,
  stage: Stage,
  handler: DecisionHandler,
  decision: Decision,
): Promise<Departure | undefined> {
  const { match, words } = stage;
  if (decision.type === "quiz") {
    await handler.act(await askQuiz(session, stage, decision));
    return undefined;
  }
  const choices = choicesFor(words, match.view, decision);
  const picked = await pick(session, stage, decision, choices, handler);
  if ("run" in picked) {
    // Saving and quitting are no part of the turn.
    session.ask.timer = undefined;
    return picked.run();
  }

  const act = (action: Action): Promise<boolean> => handler.act(action);
  const { step } = picked;
  if (step.kind === "pick-deed") await manageDeeds(session, stage, decision, step.type, act);
  else if (step.kind === "compose-offer") {
    const offer = await composeOffer(session, stage, decision);
    if (offer) await act({ type: "offer", offer });
  } else if (step.kind === "compose-gift") {
    const gift = await composeGift(session, stage, decision.seat);
    if (gift) await act(gift);
  } else {
    if (picked.putsOut && !(await confirmGoingOut(session, stage, decision, step.action))) return undefined;
    const actions = await complete(session, stage, decision, step.action);
    let accepted = true;
    for (const action of actions) accepted &&= await act(action);
    // A purchase that fails leaves nothing to choose, unless money can be raised.
    const left = choices.filter(({ unavailable }) => unavailable === undefined);
    if (!accepted && step.action.type === "buy" && left.length === 1) await act({ type: "decline" });
  }
  return undefined;
}

async function pick(
  session: Session,
  stage: Stage,
  decision: Decision,
  choices: readonly Choice[],
  handler: DecisionHandler,
): Promise<Choice | Extra> {
  const { ask, say } = session;
  const { words, match } = stage;
  const question = questionFor(words, match.view, decision);
  const brief = briefQuestion(session, stage, decision);
  if (decision.type === "bid") return askBid(session, stage, decision, choices, brief);
  const options = choices.map((choice) => asOption(session, stage, decision, choice));
  if (decision.type === "offer") {
    const [no, yes, ...others] = options;
    const answer = await ask.yesNoOr(
      `${question} ${say(others.length > 0 ? "yesNoCounter" : "yesNo")}`,
      false,
      say("offerHelp"),
      others,
      brief,
    );
    return (answer === true ? yes : answer === false ? no : answer) ?? pick(session, stage, decision, choices, handler);
  }
  const usual = options[choices.findIndex(({ isUsual }) => isUsual)];
  const extras = decision.type === "turn" ? turnExtras(session, stage, handler) : [];
  return ask.menu<(Choice & Option) | Extra>(question, [...options, ...extras], {
    usual,
    isLong: decision.type === "move",
    brief,
  });
}

/** The decisions that keep coming back, in a few words. One that costs more than the player has is always put in full. */
function briefQuestion({ say }: Session, { match: { view }, words }: Stage, decision: Decision): string | undefined {
  const { cash, jailed, position } = playerAt(view, decision.seat);
  const who = { name: words.name(decision.seat), funds: words.money(cash) };
  if (decision.type === "turn") return jailed ? undefined : say("brief.turn", who);
  if (decision.type === "bid") {
    const { square, leader, highBid } = decision.auction;
    const lead = { led: leader !== BANK, leader: words.name(leader), amount: words.money(highBid) };
    return say("brief.bid", { ...who, ...lead, square: words.square(square) });
  }
  if (decision.type === "offer") return say("brief.offer", { ...who, ...aboutOffer(words, view, decision.offer) });
  if (sumAtStake(view, decision) > cash) return undefined;
  if (decision.type === "rent")
    return say("brief.rent", { creditor: words.name(decision.bill.to), amount: words.money(decision.bill.amount) });
  // The landing has named the square, unless another player has passed it on.
  const isLanding = decision.type === "buy" && decision.seat === view.state.current;
  return isLanding ? say("brief.buy", { ...who, ...aboutSquare(words, view, decision.seat, position) }) : undefined;
}

function asOption({ say }: Session, { match, words }: Stage, decision: Decision, choice: Choice): Choice & Option {
  if (choice.step.kind === "act" && choice.step.action.type === "move") {
    // Named by its square, since “2) Move 3” invites the wrong number.
    const { steps } = choice.step.action;
    const destination = squareAfter(match.view.board, playerAt(match.view, decision.seat).position, steps);
    const detail = say("steps", { count: steps, detail: choice.detail });
    return { ...choice, label: words.square(destination), detail, destination };
  }
  const { showUnaffordable } = match.view.settings;
  const isYesNo = decision.type !== "turn" && (MEANS_YES.includes(choice.id) || MEANS_NO.includes(choice.id));
  const aliases = [
    ...(isYesNo ? yesNoAliases(say, MEANS_YES.includes(choice.id)) : []),
    ...(choice.id === "build" ||
    choice.id === "trade" ||
    choice.id === "roll" ||
    choice.id === "buy" ||
    choice.id === "counter"
      ? say(`aliases.${choice.id}`).split("|")
      : []),
  ];
  // Trying a purchase that is shown lets the engine refuse it, and the turn goes on.
  const unavailable = choice.id === "buy" && showUnaffordable ? undefined : choice.unavailable;
  return { ...choice, aliases, unavailable, hidden: choice.unavailable !== undefined && !showUnaffordable };
}

export function turnExtras(session: Session, stage: Stage, handler: Omit<DecisionHandler, "act">): Extra[] {
  const { say, screen } = session;
  const { words, match } = stage;
  const showing = (page: () => Page) => async (): Promise<undefined> => {
    await screen.show(page());
  };
  return [
    {
      label: say("viewStats"),
      help: say("viewStatsHelp"),
      run: showing(() => ({ title: words.say("statsTitle"), lines: statsBoard(words, match.view) })),
    },
    ...handler.extras,
    {
      label: words.say("rulesTitle"),
      help: say("rulesHelp"),
      run: showing(() => gameRulesPage(session, stage)),
    },
    { label: say("quit"), help: say("quitHelp"), aliases: ["q"], run: () => handler.quit() },
    ...handler.lastExtras,
  ];
}

async function confirmGoingOut(
  { ask, say, screen }: Session,
  { match: { view } }: Stage,
  decision: Decision,
  action: Action,
): Promise<boolean> {
  const confirm = (question: string): Promise<boolean> => ask.yesNo(question, false, say("confirmHelp"));
  if (action.type === "concede") {
    if (canReach(view, decision.seat, sumAtStake(view, decision))) screen.say(say("couldPay"), "warning");
    return confirm(say("confirmConcede"));
  }
  if (action.type === "refuse" && decision.type === "rent")
    return confirm(say(view.settings.refusalEnds ? "confirmRefuseRent" : "confirmRefuseRentAlone"));
  // Scripts do not expect this question. The menu has said what the choice does.
  return screen.isPiped || confirm(say("confirmPutsOut"));
}

/** Asks for whatever an action still lacks: dice or money. Returns the actions to take, if any. */
async function complete(session: Session, stage: Stage, decision: Decision, action: Action): Promise<Action[]> {
  const { view } = stage.match;
  if (action.type === "roll" && view.settings.dice === "manual") {
    const dice = await askDice(session);
    return dice ? [{ type: "roll", dice }] : [];
  }
  if (action.type === "raise")
    return (await confirmRaise(session, stage, decision.seat, action.amount)) ? [action] : [];
  if (action.type === "bid" && fundsRefusal(view, decision.seat, action.amount)) {
    const raise = { type: "raise", amount: action.amount } as const;
    return (await confirmRaise(session, stage, decision.seat, action.amount)) ? [raise, action] : [];
  }
  return [action];
}

export function askDice({ ask, say }: Session): Promise<Dice | undefined> {
  return ask.text<Dice | undefined>(
    say("enterDice"),
    say("enterDiceHelp"),
    (typed) => {
      if (plain(typed) === plain(say("back"))) return { value: undefined };
      const dice = parseDice(typed);
      return dice ? { value: dice } : { complaint: say("badDice") };
    },
    [{ label: say("back"), isBack: true }],
  );
}

/** Where only legal deeds are listed, the list stays open until it is empty or the player is done. */
async function manageDeeds(
  { ask, say }: Session,
  { match, words }: Stage,
  decision: Decision,
  type: DeedAction["type"],
  act: (action: Action) => Promise<boolean>,
): Promise<void> {
  do {
    const choices = deedChoices(words, match.view, decision.seat, type);
    if (choices.length === 0) return;
    const funds = words.money(match.view.state.players[decision.seat]?.cash ?? 0);
    const key = type === "build" && match.view.settings.showUnaffordable ? "pick.develop" : (`pick.${type}` as const);
    const chosen = await ask.list(
      say(key, { ...words.nouns, funds }),
      say(key === "pick.develop" ? "enterGoesBack" : "severalOrBack"),
      choices,
    );
    if (chosen.length === 0) return;
    for (const { action } of chosen) if (match.view.state.decision !== decision || !(await act(action))) break;
  } while (match.view.state.decision === decision && !match.view.settings.showUnaffordable);
}

/** A bid is typed as a sum, so the other choices go by their labels rather than by numbers. */
function askBid(
  { ask, say, screen }: Session,
  { match: { view }, words }: Stage,
  decision: Decision & { type: "bid" },
  choices: readonly Choice[],
  brief: string | undefined,
): Promise<Choice> {
  const { seat, auction } = decision;
  const options = choices.map((choice) => ({ ...choice, aliases: choice.id === "bid" ? ["+"] : [], hidden: true }));
  const [pass, usualBid] = options;
  if (!pass || !usualBid) throw new RangeError("A bid has at least two choices");
  const passKey = screen.isPiped ? "Enter" : "0";
  // In a script, + has always meant the next round sum.
  const suggested = screen.isPiped ? nextRoundBid(view, auction) : suggestedBid(view, seat, auction);

  const bidOf = (amount: number): Reading<Choice> => {
    const refusal = bidRefusal(view, seat, auction, amount);
    const canRaise = refusal?.reason === "funds" && canReach(view, seat, amount);
    if (refusal && !canRaise) return { complaint: describeRefusal(words, view, refusal) };
    return { value: { ...usualBid, step: { kind: "act", action: { type: "bid", amount } } } };
  };
  const read = (typed: string): Reading<Choice> => {
    // A pass is final, so at a keyboard one Enter too many must not make it.
    if (typed === "" && !screen.isPiped) return { complaint: say("badBid", { pass: passKey }) };
    if (typed === "" || typed === "0" || parseYesNo(say, typed) === false) return { value: pass };
    const option = optionNamed(typed, options);
    if (option === usualBid) return bidOf(suggested);
    if (option) return option.unavailable === undefined ? { value: option } : { complaint: option.unavailable };
    const amount = parseWhole(typed.replace(new RegExp(`^${usualBid.label}\\s+`, "i"), ""));
    return amount === undefined ? { complaint: say("badBid", { pass: passKey }) } : bidOf(amount);
  };
  const text = `${questionFor(words, view, decision)} ${say("howToBid", { usual: words.money(suggested), pass: passKey })}`;
  return ask.text(text, say("bidHelp"), read, options, brief);
}

/** Shows what raising this sum would take, and asks. */
function confirmRaise(
  { ask, say, screen }: Session,
  { match, words }: Stage,
  seat: number,
  amount: number,
): Promise<boolean> {
  screen.say(say("thePlan", { amount: words.money(amount) }));
  for (const line of describeRaise(words, match.view, seat, amount)) screen.say(line);
  return ask.yesNo(say("confirmPlan"), true, say("confirmPlanHelp"));
}
