import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../engine/limits.js";
import type { Member, ServerInfo } from "../../server/wire.js";
import { goHome } from "../lib/route.js";
import { texts } from "../texts.js";
import { BoardArt } from "../ui/art.js";
import { Dialog } from "../ui/dialog.js";
import { Button, Switch } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Invitation } from "./invitation.js";
import { freePictures, JoinForm } from "./join-form.js";
import type { Guest } from "./keys.js";
import { Roster, useLongWait } from "./roster.js";
import type { Session } from "./session.js";

const words = texts.online;

export function Lobby({ session, info }: { session: Session; info: ServerInfo }): JSX.Element {
  const { members, keys, isLocked, presence, course, trouble, link } = session.value;
  const [isAdding, setAdding] = useState(false);
  const hasWaited = useLongWait(session.value, info.absentSeconds);
  const isHost = keys.hostToken !== undefined;
  const isSeated = members.some(({ id }) => session.tokenOf(id));
  const isJoining = keys.tickets.some(({ id }) => id === undefined);
  const hasRoom = members.length < limits.maxPlayers;
  const mayStart = members.length > 0 && (isHost || (isSeated && hasWaited && !presence.host));
  const isNewcomer = !isHost && !isSeated && !isJoining;

  const join = (guest: Guest): void => {
    setAdding(false);
    session.join(guest);
  };
  const addBot = (): void => {
    const [picture = "robot"] = freePictures(members).toReversed();
    session.join({ name: texts.pictures[picture], picture, piece: "pawn", bot: true });
  };
  const removal = ({ id, name }: Member): JSX.Element | false => {
    const token = keys.hostToken ?? session.tokenOf(id);
    return (
      token !== undefined && (
        <IconButton
          icon="close"
          label={texts.start.remove(name)}
          onClick={() => session.send("leave", { player: id }, token)}
        />
      )
    );
  };

  return (
    <main class="start lobby">
      <h1>{texts.title}</h1>
      <div class="preview">{course && <BoardArt board={course.board} />}</div>
      <div class="card setup">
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
        {(trouble || link === "lost") && (
          <p class="trouble" role="alert">
            {link === "lost" ? words.reconnecting : trouble}
          </p>
        )}
        {!isNewcomer && (
          <div class="go">
            {mayStart ? (
              <Button kind="primary" onClick={() => session.send("start", {})}>
                {words.start}
              </Button>
            ) : (
              <p class="waiting">{isHost ? words.nobodyYet : words.waitingForHost}</p>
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
