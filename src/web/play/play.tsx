import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Edition, inLanguage } from "../../edition/model/edition.ts";
import type { Finish } from "../../engine/actions.ts";
import { playerAt } from "../../engine/view.ts";
import { realClock } from "../../match/clock.ts";
import { LocalMatch } from "../../match/local-match.ts";
import type { GameRecord } from "../../match/record.ts";
import { RecordedGame, randomHex } from "../../match/recorded-game.ts";
import { describeUnreadable } from "../../present/faults.ts";
import { Wording } from "../../present/wording.ts";
import { useGame } from "../game/context.ts";
import { GameScreen } from "../game/game-screen.tsx";
import { linkTo, useApp, useEditionLanguage } from "../shell/context.ts";
import { Dialog, EditLink, Notice, Switches } from "../shell/controls.tsx";
import { useWindowEvent } from "../shell/hooks.ts";
import { Icon } from "../shell/icon.tsx";
import { MessagePage, NotFound, useTitle } from "../shell/page.tsx";
import { downloadGame } from "../storage/files.ts";
import type { Claim } from "../storage/game-storage.ts";
import { gameStorage, ownEditions } from "../storage/stores.ts";
import type { StorageFault } from "../storage/text-storage.ts";
import { think } from "../thinking/client.ts";
import { hintFor } from "../thinking/hint.ts";
import { Ending } from "./ending.tsx";
import { FinishButton, HandOverButton } from "./leaving.tsx";
import { StallNotice } from "./stall-notice.tsx";

/** A game from storage, played on this device. */
export function Play({ id }: { id: string }): JSX.Element {
  const { language } = useApp();
  const [openings, setOpenings] = useState(0);
  const kept = useMemo(() => gameStorage.find(id), [id, openings]);
  useEditionLanguage(kept && "save" in kept ? kept.save.game.edition : undefined);
  if (!kept) return <NotFound />;
  if ("fault" in kept)
    return <MessagePage title={describeUnreadable({ file: `${id}.json`, fault: kept.fault }, language)} />;
  const { game } = kept.save;
  if (game.snapshot.state.result) return <LocalEnding game={game} />;
  return (
    <LocalGame
      key={openings}
      game={game}
      claim={() => gameStorage.claim(kept)}
      reopen={() => setOpenings(openings + 1)}
    />
  );
}

interface LocalGameProps {
  readonly game: GameRecord;
  readonly claim: () => Claim;
  readonly reopen: () => void;
}

function LocalGame({ game, claim: makeClaim, reopen }: LocalGameProps): JSX.Element {
  const { say, language, sound, speed } = useApp();
  const [claim] = useState(makeClaim);
  const [trouble, setTrouble] = useState<StorageFault | "lost">();
  const [dismissed, setDismissed] = useState<StorageFault>();
  const [isOver, setOver] = useState(false);
  const keep = (record: GameRecord): void => {
    const outcome = claim.keep(record);
    setTrouble(outcome);
    if (!outcome) setDismissed(undefined);
  };
  const [match] = useState(() => new LocalMatch(new RecordedGame(game), { clock: realClock, think, keep }));
  const words = useMemo(() => new Wording(game.edition, language, game.seats), [game, language]);

  useLayoutEffect(() => {
    // Writing at once tells any other tab that has this game to stop.
    keep(game);
    return () => match.close();
  }, []);
  useWindowEvent("storage", () => claim.isLost() && setTrouble("lost"));
  useWindowEvent("beforeunload", (event) => trouble && trouble !== "lost" && event.preventDefault());

  if (trouble === "lost") {
    return (
      <MessagePage title={say("elsewhere")}>
        <p>{say("elsewhereHelp")}</p>
        <button type="button" class="primary" onClick={reopen}>
          {say("playHere")}
        </button>
      </MessagePage>
    );
  }
  return (
    <>
      {isOver ? (
        <LocalEnding game={match.history} />
      ) : (
        <>
          <Title text={words.text(game.edition.name)} />
          <GameScreen
            match={match}
            language={language}
            sound={sound}
            speed={speed}
            hint={() => hintFor(words, match.view)}
            menu={
              <>
                <StudioLink edition={game.edition} look="quiet table-look-up" />
                <GameMenu match={match} fault={trouble} />
                <StallNotice match={match} />
              </>
            }
            onOver={() => setOver(true)}
          />
        </>
      )}
      {trouble && trouble !== dismissed && (
        <Notice text={say(`storage.${trouble}`)} onClose={() => setDismissed(trouble)}>
          <DownloadButton game={() => match.history} />
        </Notice>
      )}
    </>
  );
}

/** The way back from a game of one's own making. */
function StudioLink({ edition: { id, name }, look }: { edition: Edition; look: string }): JSX.Element | null {
  const { language } = useApp();
  const [isOwn] = useState(() => ownEditions.names().includes(id));
  return isOwn ? <EditLink id={id} game={inLanguage(name, language)} look={look} /> : null;
}

function Title({ text }: { text: string }): null {
  useTitle(text);
  return null;
}

function LocalEnding({ game }: { game: GameRecord }): JSX.Element {
  const { say } = useApp();
  const playAgain = (): void => {
    const { edition, settings, seats } = game;
    const recorded = RecordedGame.open({ edition, settings, seats, seed: randomHex(16) });
    location.hash = linkTo("game", gameStorage.add(recorded.record()));
  };
  return (
    <Ending history={game} record={() => Promise.resolve(game)}>
      <button type="button" class="primary" onClick={playAgain}>
        {say("playAgain")}
      </button>
      <StudioLink edition={game.edition} look="" />
      <DownloadButton game={() => game} />
    </Ending>
  );
}

function GameMenu({ match, fault }: { match: LocalMatch; fault: StorageFault | undefined }): JSX.Element {
  const { say } = useApp();
  const { words, view, act } = useGame();
  const [isOpen, setOpen] = useState(false);
  const [handedOver, setHandedOver] = useState<number>();
  const people = [...view.state.players.keys()].filter((seat) => match.controls(seat) && !playerAt(view, seat).out);
  const finish = (type: Finish): void => {
    setOpen(false);
    void act({ type });
  };
  const handOver = (seat: number): void => {
    setOpen(false);
    setHandedOver(seat);
    match.handOver(seat);
  };
  return (
    <>
      <button
        type="button"
        class="quiet icon-only"
        title={say("menu")}
        aria-label={say("menu")}
        onClick={() => setOpen(true)}
      >
        <Icon name="menu" />
      </button>
      {handedOver !== undefined && (
        <Notice
          text={words.say("handOver.told", { name: words.name(handedOver) })}
          onClose={() => setHandedOver(undefined)}
        />
      )}
      {isOpen && (
        <Dialog title={say("menu")} onClose={() => setOpen(false)}>
          <Switches inFull />
          <p class="muted">
            {say(fault ? `storage.${fault}` : "leaveHelp")} {say("terminalHelp")}
          </p>
          <div class="app-actions">
            <a class="button" href={linkTo()}>
              <Icon name="back" />
              {say("home")}
            </a>
            <DownloadButton game={() => match.history} />
          </div>
          <div class="app-actions">
            <FinishButton words={words} view={match.view} finish={finish} />
            {people.map((seat) => (
              <HandOverButton key={seat} words={words} name={words.name(seat)} handOver={() => handOver(seat)} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function DownloadButton({ game }: { game: () => GameRecord }): JSX.Element {
  const { say } = useApp();
  return (
    <button type="button" onClick={() => downloadGame(game())}>
      <Icon name="download" />
      {say("download")}
    </button>
  );
}
