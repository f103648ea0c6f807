import type { JSX } from "preact";
import { BANK } from "../../engine/state.ts";
import { holdingAt, playerAt, type View } from "../../engine/view.ts";
import { sayIn } from "../../i18n/say.ts";
import { describeEffect } from "../../present/narration.ts";
import { roadAhead, type Stop } from "../../present/road.ts";
import type { Wording } from "../../present/wording.ts";
import { Icon } from "../shell/icon.tsx";
import { Swatch } from "./group-fill.tsx";
import { iconOf } from "./square-icons.ts";
import { OwnerMark, seatColour, Token } from "./pieces.tsx";
import { BuildingRow } from "./tile.tsx";
import "./road.css";

interface Props {
  readonly words: Wording;
  readonly view: View;
  readonly seat: number;
  /** The square of each seat's token. */
  readonly standing: readonly number[];
  readonly marked: readonly number[];
  /** The squares that answer the question when picked. */
  readonly answers: readonly number[];
  readonly onPick: ((square: number) => void) | undefined;
}

/** For a board too small for names: where one player stands, and what each throw would cost them. */
export function Road({ words, view, seat, standing, marked, answers, onPick }: Props): JSX.Element {
  const say = sayIn("web.table", words, words.nouns);
  const { position, cash, jailed } = playerAt(view, seat);
  const name = words.name(seat);
  const costOf = ({ square, outcome }: Stop): string => {
    const effect = view.board.effects[square];
    if (outcome.kind === "none") return effect ? describeEffect(words, effect) : "";
    if (!("amount" in outcome)) return say(`road.${outcome.kind}`);
    const amount = words.money(outcome.amount) + (outcome.isPerPip ? " × 2–12" : "");
    return outcome.kind === "price" ? say("road.price", { amount }) : (outcome.kind === "pay" ? "−" : "+") + amount;
  };
  // The ring's squares do the same by keyboard, so these are no tab stops.
  const Row = onPick ? "button" : "div";
  return (
    <div class="road">
      <p class="road-here">
        <Token seat={seat} />
        <small>{jailed ? name : say("road.here", { name })}</small>{" "}
        <b>{jailed ? say("jailed") : words.square(position)}</b>
      </p>
      <ol aria-label={say("road.ahead", { name })}>
        {roadAhead(view, seat).map((stop) => {
          const { steps, square, outcome } = stop;
          const deed = view.board.deeds[square];
          const { owner } = holdingAt(view, square);
          return (
            <li key={steps} style={owner === BANK ? undefined : { "--owner": seatColour(owner) }}>
              <Row
                class="road-stop"
                data-outcome={outcome.kind}
                data-short={outcome.kind === "pay" && outcome.amount > cash}
                data-marked={marked.includes(square)}
                data-answer={answers.includes(square) || undefined}
                {...(onPick && { tabIndex: -1, onClick: () => onPick(square) })}
              >
                <span class="road-steps">{steps}</span> {deed && <Swatch edition={words.edition} group={deed.group} />}
                <span class="road-name" style={{ "--letters": words.square(square).length }}>
                  {words.square(square)}
                </span>{" "}
                <span class="road-cost">
                  {!deed && <Icon path={iconOf(words.edition, square)} />}
                  {owner !== BANK && <OwnerMark seat={owner} label={words.name(owner)} />} <span>{costOf(stop)}</span>
                  <BuildingRow edition={words.edition} view={view} square={square} />
                  <span class="road-tokens">
                    {standing.map((at, other) => at === square && <Token key={other} seat={other} />)}
                  </span>
                </span>
              </Row>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
