import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../engine/board/board.js";
import type { Rules } from "../../engine/board/rules.js";
import { limits } from "../../engine/common/limits.js";
import type { Member, ServerInfo } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { goHome } from "../lib/route.js";
import { useJobResult } from "../odds/run-job.js";
import { EndlessWarning } from "../start/endless-warning.js";
import { BoardArt } from "../ui/art.js";
import { Dialog } from "../ui/dialog.js";
import { Button, Switch } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Invitation } from "./invitation.js";
import { freePictures, JoinForm } from "./join-form.js";
import { Roster, useLongWait } from "./roster.js";
import type { NewPlayer } from "./session/credentials.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online;

export function Lobby({ session, info }: { session: OnlineSession; info: ServerInfo }): JSX.Element {
  const { members, keys, isLocked, presence, ruleset, trouble, link, sending } = session.value;
  const [isAdding, setAdding] = useState(false);
  const hasWaited = useLongWait(session.value, info.absentSeconds);
  const isHost = keys.hostToken !== undefined;
  const isSeated = members.some(({ id }) => session.tokenOf(id));
  const hasRoom = members.length < limits.maxPlayers;
  const mayStart = members.length > 0 && (isHost || (isSeated && hasWaited && !presence.host));
  const isNewcomer = !isHost && keys.tickets.length === 0;

  // Joining and removing take away the control that was pressed, and the keyboard's place with it.
  const card = useRef<HTMLDivElement>(null);
  const waiting = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) (waiting.current ?? card.current)?.focus({ preventScroll: true });
  }, [isNewcomer, mayStart, members.length, isLocked]);

  const join = (guest: NewPlayer): void => {
    setAdding(false);
    session.join(guest);
  };
  const addBot = (): void => {
    const [picture = "robot"] = freePictures([...members, ...keys.tickets]).toReversed();
    session.join({ name: texts.pictures[picture], picture, piece: "pawn", bot: true });
  };
  const removal = ({ id, name }: Member): JSX.Element | false =>
    (isHost || session.tokenOf(id) !== undefined) && (
      <IconButton icon="close" label={texts.start.remove(name)} onClick={() => session.dismiss(id)} />
    );
  const waitingWords = isSeated ? words.waitingForHost : words.connecting;
  const alert = (trouble || link === "lost") && (
    <p class="trouble" role="alert">
      {link === "lost" ? words.reconnecting : trouble}
    </p>
  );

  return (
    <main class="start lobby">
      <h1>{texts.title}</h1>
      <div class="preview">{ruleset && <BoardArt board={ruleset.board} />}</div>
      <div ref={card} class="card setup" tabIndex={-1}>
        {isNewcomer && alert}
        {isNewcomer && (isLocked || !hasRoom ? <p>{words.closed}</p> : <JoinForm members={members} onJoin={join} />)}
        {!isNewcomer && <Invitation game={session.id} info={info} />}
        <Roster session={session} actions={removal} />
        {!isNewcomer && hasRoom && (
          <div class="button-row">
            {!isLocked && <Button onClick={() => setAdding(true)}>{words.addHere}</Button>}
            {isHost && <Button onClick={addBot}>{words.addBot}</Button>}
          </div>
        )}
        {isHost && (
          <Switch label={words.lock} isOn={isLocked} onChange={(locked) => session.send("lock", { locked })} />
        )}
        {!isNewcomer && (
          <div class="go">
            {alert}
            {ruleset?.rules.capture && <EndlessCheck {...ruleset} members={members} />}
            {mayStart && members.length === 1 && <p class="aside">{words.alone}</p>}
            {mayStart ? (
              <Button
                kind="primary"
                isWaiting={sending.some(({ command }) => command === "start")}
                onClick={() => session.send("start", {})}
              >
                {words.start}
              </Button>
            ) : (
              <p ref={waiting} class="waiting" tabIndex={-1}>
                {isHost ? words.nobodyYet : waitingWords}
              </p>
            )}
          </div>
        )}
        <div class="more">
          <Button kind="quiet" onClick={goHome}>
            {words.home}
          </Button>
        </div>
      </div>
      {isAdding && (
        <Dialog title={words.addHere} onClose={() => setAdding(false)}>
          <JoinForm members={members} onJoin={join} />
        </Dialog>
      )}
    </main>
  );
}

interface EndlessCheckProps {
  readonly board: Board;
  readonly rules: Rules;
  readonly members: readonly Member[];
}

/** Judges the game again as people join and leave. The last answer stays up meanwhile, so that Start does not jump. */
function EndlessCheck({ board, rules, members }: EndlessCheckProps): JSX.Element | null {
  const players = members.map(({ piece }) => ({ piece }));
  const { value: risk } = useJobResult("endless", JSON.stringify(players), () => ({
    board: board.toJSON(),
    rules,
    players,
  }));
  if (!risk) return null;
  return (
    <EndlessWarning risk={risk}>
      <p>{texts.trouble.endlessOnline}</p>
    </EndlessWarning>
  );
}
