import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Match } from "../../match/match.ts";
import { stallIn } from "../../match/stall.ts";
import { describeStall } from "../../present/finishing.ts";
import { useGame } from "../game/context.ts";
import { Notice } from "../shell/controls.tsx";

const ROUNDS_SHOWN = 2;

/** Says that the game is going nowhere, if that is first seen while this page is open. It goes away by itself. */
export function StallNotice({ match }: { match: Match }): JSX.Element | null {
  const { words, view } = useGame();
  const { round, lastRound } = view.state;
  const [firstMove] = useState(match.history.moves.length);
  const isNews = useMemo(() => (stallIn(match.history) ?? -1) >= firstMove, [round]);
  const since = useMemo(() => round, [isNews]);
  const [isClosed, setClosed] = useState(false);
  if (!isNews || isClosed || lastRound || round >= since + ROUNDS_SHOWN) return null;
  return <Notice text={describeStall(words, match)} onClose={() => setClosed(true)} />;
}
