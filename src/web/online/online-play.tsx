import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import type { GameRecord } from "../../engine/record/record.js";
import type { Member, ServerInfo } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { PlayScreen } from "../game/play-screen.js";
import { usePlayback } from "../game/playback.js";
import { downloadRecord } from "../lib/files.js";
import { goHome } from "../lib/route.js";
import { Dialog } from "../ui/dialog.js";
import { Button } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { DiceCheck } from "./dice-check.js";
import { EndButton } from "./end-button.js";
import { Invitation } from "./invitation.js";
import { isAway, looksOf, Roster, useLongWait } from "./roster.js";
import { call } from "./session/api.js";
import { explain } from "./session/host.js";
import { callRematch } from "./session/rematch.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online;

export function OnlinePlay({
  session,
  game,
  info,
}: {
  session: OnlineSession;
  game: Game;
  info: ServerInfo;
}): JSX.Element {
  const online = session.value;
  const { members, keys, link, trouble, presence, sending } = online;
  const { playback, display } = usePlayback(game);
  const hasWaited = useLongWait(online, info.absentSeconds);
  const [isShowingSeats, setShowingSeats] = useState(false);
  useEffect(() => playback.catchUp(), [online.leaps]);

  const seat = game.currentPlayer?.seat;
  const current = display.isBusy || link !== "live" ? undefined : members[seat ?? -1];
  const isHost = keys.hostToken !== undefined;
  const ownToken = current?.bot ? undefined : session.tokenOf(current?.id);
  const mayStandIn =
    current !== undefined && !current.bot && !ownToken && (isHost || (hasWaited && session.token !== undefined));
  // A press is for the roll that was on the screen, however far the game has got since.
  const roll = game.moves.length;
  const play = (command: "roll" | "choose", square?: number): void =>
    void session.send(command, { roll, for: seat, square }, ownToken);
  const isRolling = sending.some(({ body }) => "roll" in body && body.roll === roll);
  const lentSeat = members.findIndex(({ id, bot }) => bot && session.tokenOf(id));

  const seatActions = (member: Member, place: number): JSX.Element | false => {
    const token = keys.hostToken ?? session.tokenOf(member.id);
    const mayHandOver = token !== undefined || (mayStandIn && !presence.host && place === seat);
    const wasBot = game.players[place]?.bot;
    return (
      game.status === "in-progress" && (
        <span class="seat-actions">
          {mayStandIn && place === seat && !game.pending && <Button onClick={() => standIn()}>{words.standIn}</Button>}
          {mayHandOver && !wasBot && (
            <Button onClick={() => session.send("bot", { seat: place, bot: !member.bot }, token)}>
              {member.bot ? words.handBack : words.handOver}
            </Button>
          )}
        </span>
      )
    );
  };
  const standIn = (): void => {
    setShowingSeats(false);
    play("roll");
  };
  const end = (): void => {
    setShowingSeats(false);
    void session.send("end", {});
  };

  // Only the server's record has the proof.
  const save = (): Promise<void> =>
    call<GameRecord>(`games/${session.id}/record`, { token: session.token, tries: 2 }).then(downloadRecord, (error) =>
      session.update({ trouble: explain(error) }),
    );

  const notice = (): JSX.Element | false => {
    if (link === "lost") return <Notice key="lost">{words.reconnecting}</Notice>;
    if (trouble) return <Notice key={trouble}>{trouble}</Notice>;
    if (current && mayStandIn && (hasWaited || isAway(current, online))) {
      return (
        <Notice key={online.seq}>
          {game.pending ? (
            words.chooseFor(current.name)
          ) : (
            <Button onClick={standIn}>{words.rollFor(current.name)}</Button>
          )}
        </Notice>
      );
    }
    if (lentSeat >= 0 && game.status === "in-progress") {
      const token = session.tokenOf(members[lentSeat]?.id);
      return (
        <Notice key="lent">
          <Button onClick={() => session.send("bot", { seat: lentSeat, bot: false }, token)}>{words.takeBack}</Button>
        </Notice>
      );
    }
    return (
      session.token === undefined && game.status === "in-progress" && <Notice key="watching">{words.watching}</Notice>
    );
  };

  return (
    <>
      <PlayScreen
        game={game}
        appearances={looksOf(online)}
        playback={playback}
        onRoll={ownToken && !game.pending && !isRolling ? () => play("roll") : undefined}
        onChoose={ownToken || mayStandIn ? (square) => play("choose", square) : undefined}
        onRematch={session.token || online.rematch ? () => callRematch(session) : undefined}
        onLeave={goHome}
        onSave={save}
        tools={<IconButton icon="people" label={words.seats} onClick={() => setShowingSeats(true)} />}
        notice={notice()}
        resultsFooter={<DiceCheck session={session} />}
      />
      {isShowingSeats && (
        <Dialog title={words.seats} onClose={() => setShowingSeats(false)}>
          <Roster session={session} actions={seatActions} />
          {isHost && game.status === "in-progress" && <EndButton onEnd={end} />}
          <Invitation game={session.id} info={info} />
        </Dialog>
      )}
    </>
  );
}
