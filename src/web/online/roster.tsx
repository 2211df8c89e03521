import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Member } from "../../protocol/wire.js";
import { texts } from "../../text/en/index.js";
import { type Appearance, Avatar, appearancesFor } from "../ui/art.js";
import type { OnlineSession, SessionState } from "./session/session.js";

export function isAway({ id, bot }: Member, { presence, keys }: SessionState): boolean {
  return !bot && !presence.players.includes(id) && keys.tickets.every((ticket) => ticket.id !== id);
}

export function looksOf(online: SessionState): Appearance[] {
  const { members } = online;
  const appearances = appearancesFor(
    members.length,
    members.map(({ picture }) => picture ?? ""),
  );
  return appearances.map((appearance, seat) => ({
    ...appearance,
    isAway: members[seat] !== undefined && isAway(members[seat], online),
  }));
}

/** Whether nothing has happened for so long that others may act. It redraws when that comes about. */
export function useLongWait({ waitingSince, clockAhead }: SessionState, seconds: number): boolean {
  const [, redraw] = useState(0);
  const left = waitingSince + 1000 * seconds - (Date.now() + clockAhead);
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
  const online = session.value;
  const appearances = looksOf(online);
  const stateOf = (member: Member): keyof typeof texts.online.states => {
    if (member.bot) return "bot";
    if (session.tokenOf(member.id)) return "here";
    return isAway(member, online) ? "away" : "connected";
  };
  return (
    <ol class="roster" aria-label={texts.game.players} aria-live="polite">
      {online.members.map((member, seat) => (
        <li key={member.id} data-state={stateOf(member)}>
          <Avatar picture={appearances[seat]?.picture ?? "fox"} badge={appearances[seat]?.badge} />
          <span class="who">
            <bdi class="name">{member.name}</bdi>
            <small>{texts.online.states[stateOf(member)]}</small>
          </span>
          {actions(member, seat)}
        </li>
      ))}
    </ol>
  );
}
