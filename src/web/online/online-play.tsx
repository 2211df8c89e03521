import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import type { GameRecord } from "../../engine/record/record.js";
import type { OnlineGame } from "../../protocol/online-game.js";
import { mayCallRematch, mayManage, mayPlayFor, maySetBot } from "../../protocol/permissions.js";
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
import { appearancesOf, isAway, Roster, useHasWaited } from "./roster.js";
import { describeError } from "./session/api.js";
import { callRematch } from "./session/rematch.js";
import type { OnlineSession } from "./session/session.js";

const words = texts.online;

interface OnlinePlayProps {
  readonly session: OnlineSession;
  readonly online: OnlineGame;
  readonly game: Game;
  readonly info: ServerInfo;
  onGoToRematch(): void;
}

export function OnlinePlay({ session, online, game, info, onGoToRematch }: OnlinePlayProps): JSX.Element {
  const state = session.value;
  const { connection, error, sending } = state;
  const { members } = online;
  const { playback, display } = usePlayback(game);
  const hasWaited = useHasWaited(online, state, info.absentSeconds);
  const [isShowingSeats, setShowingSeats] = useState(false);
  useEffect(() => playback.catchUp(), [state.resyncCount]);

  const seat = game.currentPlayer?.seat ?? -1;
  const current = display.isBusy || connection !== "live" ? undefined : members[seat];
  const isPersonsTurn = current !== undefined && !current.bot;
  const ownToken = isPersonsTurn ? session.tokenOf(current.id) : undefined;
  const mayStandIn =
    isPersonsTurn && !ownToken && session.tokenThat((caller) => mayPlayFor(caller, seat), hasWaited) !== undefined;
  // A press is for the roll that was on the screen, however far the game has got since.
  const roll = game.moves.length;
  const play = (command: "roll" | "choose", square?: number): void =>
    void session.send(command, { roll, for: seat, square }, ownToken);
  const isRolling = sending.some(({ body }) => "roll" in body && body.roll === roll);
  const ownSeatWithBot = members.findIndex(({ id, bot }) => bot && session.tokenOf(id));

  const seatActions = (member: Member, memberSeat: number): JSX.Element | false => {
    const token = session.tokenThat((caller) => maySetBot(caller, online, memberSeat, !member.bot), hasWaited);
    // A seat that joined as a bot has no person to be handed back to.
    const joinedAsBot = game.players[memberSeat]?.bot;
    return (
      game.status === "in-progress" && (
        <span class="seat-actions">
          {mayStandIn && memberSeat === seat && !game.pending && (
            <Button onClick={() => standIn()}>{words.standIn}</Button>
          )}
          {token && !joinedAsBot && (
            <Button onClick={() => session.send("bot", { seat: memberSeat, bot: !member.bot }, token)}>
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

  const onCallRematch = session.tokenThat(mayCallRematch) ? () => callRematch(session) : undefined;
  // Only the server's record has the proof.
  const save = (): Promise<void> =>
    session.device.api.call<GameRecord>(`games/${session.id}/record`, { token: session.token, tries: 2 }).then(
      (record) => downloadRecord(record, appearancesOf(state)),
      (thrown) => session.update({ error: describeError(thrown) }),
    );

  const notice = (): JSX.Element | false => {
    if (connection === "lost") return <Notice key="lost">{words.reconnecting}</Notice>;
    if (error) return <Notice key={error}>{error}</Notice>;
    if (current && mayStandIn && (hasWaited || isAway(current, state))) {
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
    if (ownSeatWithBot >= 0 && game.status === "in-progress") {
      const token = session.tokenThat((caller) => maySetBot(caller, online, ownSeatWithBot, false));
      return (
        <Notice key="lent">
          <Button onClick={() => session.send("bot", { seat: ownSeatWithBot, bot: false }, token)}>
            {words.takeBack}
          </Button>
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
        playback={playback}
        appearances={appearancesOf(state)}
        onRoll={ownToken && !game.pending && !isRolling ? () => play("roll") : undefined}
        onChoose={ownToken || mayStandIn ? (square) => play("choose", square) : undefined}
        onRematch={online.rematch ? onGoToRematch : onCallRematch}
        onLeave={goHome}
        onSave={save}
        tools={<IconButton icon="people" label={words.seats} onClick={() => setShowingSeats(true)} />}
        notice={notice()}
        resultsFooter={<DiceCheck session={session} />}
      />
      {isShowingSeats && (
        <Dialog title={words.seats} onClose={() => setShowingSeats(false)}>
          <Roster session={session} actions={seatActions} />
          {session.tokenThat(mayManage) && game.status === "in-progress" && <EndButton onEnd={end} />}
          <Invitation game={session.id} info={info} />
        </Dialog>
      )}
    </>
  );
}
