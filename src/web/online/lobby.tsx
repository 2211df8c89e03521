import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { limits } from "../../engine/common/limits.js";
import type { OnlineGame } from "../../protocol/online-game.js";
import { mayManage, mayRemove, mayStart } from "../../protocol/permissions.js";
import type { Member, ServerInfo } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { goHome } from "../lib/route.js";
import { useJobResult } from "../odds/run-job.js";
import { EndlessWarning } from "../setup/endless-warning.js";
import { BoardArt } from "../ui/board-art.js";
import { Dialog } from "../ui/dialog.js";
import { Button, Switch } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Invitation } from "./invitation.js";
import { freePictures, JoinForm } from "./join-form.js";
import { Roster, useHasWaited } from "./roster.js";
import type { NewPlayer } from "./session/credentials.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online;

interface LobbyProps {
  readonly session: OnlineSession;
  readonly online: OnlineGame;
  readonly info: ServerInfo;
}

export function Lobby({ session, online, info }: LobbyProps): JSX.Element {
  const { credentials, error, connection, sending } = session.value;
  const { members, isLocked } = online;
  const [isAdding, setAdding] = useState(false);
  const hasWaited = useHasWaited(online, session.value, info.absentSeconds);
  const isHost = session.tokenThat(mayManage) !== undefined;
  const isSeated = members.some(({ id }) => session.tokenOf(id));
  const hasRoom = members.length < limits.maxPlayers;
  const canStart = members.length > 0 && session.tokenThat(mayStart, hasWaited) !== undefined;
  const isNewcomer = !isHost && credentials.tickets.length === 0;

  // Joining and removing take away the control that was pressed, and the keyboard's place with it.
  const card = useRef<HTMLDivElement>(null);
  const waiting = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) (waiting.current ?? card.current)?.focus({ preventScroll: true });
  }, [isNewcomer, canStart, members.length, isLocked]);

  const join = (player: NewPlayer): void => {
    setAdding(false);
    session.join(player);
  };
  const addBot = (): void => {
    const [picture = "robot"] = freePictures([...members, ...credentials.tickets]).toReversed();
    session.join({ name: texts.pictures[picture], picture, piece: "pawn", bot: true });
  };
  const removeButton = ({ id, name }: Member, seat: number): JSX.Element | null => {
    const token = session.tokenThat((caller) => mayRemove(caller, seat));
    if (!token) return null;
    return <IconButton icon="close" label={texts.start.remove(name)} onClick={() => session.remove(id, token)} />;
  };
  const waitingWords = isSeated ? words.waitingForHost : words.connecting;
  const alert = (error || connection === "lost") && (
    <p class="error-box" role="alert">
      {connection === "lost" ? words.reconnecting : error}
    </p>
  );

  return (
    <main class="start lobby">
      <h1>{texts.title}</h1>
      <div class="preview">
        <BoardArt board={online.board} />
      </div>
      <div ref={card} class="card setup" tabIndex={-1}>
        {isNewcomer && alert}
        {isNewcomer && (isLocked || !hasRoom ? <p>{words.closed}</p> : <JoinForm members={members} onJoin={join} />)}
        {!isNewcomer && <Invitation game={session.id} info={info} />}
        <Roster session={session} actions={removeButton} />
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
          <div class="start-bar">
            {alert}
            {online.rules.capture && <EndlessCheck online={online} />}
            {canStart && members.length === 1 && <p class="hint">{words.alone}</p>}
            {canStart ? (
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
        <div class="more-actions">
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

/** Judges the game again as people join and leave. The last answer stays up meanwhile, so that Start does not jump. */
function EndlessCheck({ online: { board, rules, members } }: { online: OnlineGame }): JSX.Element | null {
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
