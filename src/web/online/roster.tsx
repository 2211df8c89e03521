import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineGame } from "../../protocol/online-game.js";
import { waitLeftMs } from "../../protocol/permissions.js";
import type { Member } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { type Appearance, Avatar, appearancesFor } from "../ui/avatar.js";
import type { OnlineSession, SessionState } from "./session/session.js";

/** A bot has its ticket on the device that added it, but is nobody's own. */
function isOnThisDevice({ id }: Member, { credentials }: SessionState): boolean {
  return credentials.tickets.some((ticket) => ticket.id === id && !ticket.bot);
}

export function isAway(member: Member, state: SessionState): boolean {
  return !member.bot && !state.presence.players.includes(member.id) && !isOnThisDevice(member, state);
}

export function appearancesOf(state: SessionState): Appearance[] {
  const members = state.online?.members ?? [];
  const pictures = members.map(({ picture }) => picture ?? "");
  return appearancesFor(members.length, pictures).map((appearance, seat) => {
    const member = members[seat];
    if (!member) return appearance;
    return { ...appearance, isAway: isAway(member, state), isYou: isOnThisDevice(member, state), isBot: member.bot };
  });
}

/** Whether nothing has happened for so long that others may act. It redraws when that comes about. */
export function useHasWaited(online: OnlineGame, { clockAhead }: SessionState, absentSeconds: number): boolean {
  const [, redraw] = useState(0);
  const left = waitLeftMs(online, Date.now() + clockAhead, absentSeconds);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw(Date.now()), left + 100) : undefined;
    return () => clearTimeout(timer);
  });
  return left <= 0;
}

/** Who is in the game and who is connected, each with what this device may do about them. */
export function Roster({
  session,
  actions,
}: {
  session: OnlineSession;
  actions(member: Member, seat: number): ComponentChildren;
}): JSX.Element {
  const state = session.value;
  const appearances = appearancesOf(state);
  const stateOf = (member: Member): keyof typeof texts.online.states => {
    if (member.bot) return "bot";
    if (session.tokenOf(member.id)) return "here";
    return isAway(member, state) ? "away" : "connected";
  };
  return (
    <ol class="roster" aria-label={texts.game.players} aria-live="polite">
      {state.online?.members.map((member, seat) => (
        <li key={member.id} data-state={stateOf(member)}>
          <Avatar picture={appearances[seat]?.picture ?? "fox"} badge={appearances[seat]?.badge} />
          <span class="member">
            <bdi class="name">{member.name}</bdi>
            <small>{texts.online.states[stateOf(member)]}</small>
          </span>
          {actions(member, seat)}
        </li>
      ))}
    </ol>
  );
}
