import type { ComponentChildren, JSX } from "preact";
import { appearancesFor } from "../../board-view/appearances.js";
import type { Member } from "../../protocol/wire.js";
import { texts } from "../lib/texts.js";
import { type Appearance, Avatar } from "../ui/avatar.js";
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
    // Once the game is over nobody is waited for, and people may have gone on to a rematch.
    const isMissed = isAway(member, state) && !state.online?.game?.endedBy;
    return { ...appearance, isAway: isMissed, isYou: isOnThisDevice(member, state), isBot: member.bot };
  });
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
    if (member.held && !state.online?.game) return "awaited";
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
