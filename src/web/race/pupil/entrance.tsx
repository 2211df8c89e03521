import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shownName } from "../../../protocol/race-names.js";
import { texts } from "../../lib/texts.js";
import { Avatar } from "../../ui/avatar.js";
import { Button } from "../../ui/fields.js";
import { pictureOf } from "../picture.js";
import type { DevicePupils } from "../session/device-pupils.js";
import { MessageCard } from "./message-card.js";
import { NameForm } from "./name-form.js";

/** A newcomer has no socket, and may be waiting for the host to unlock the race or to open a seat. */
const REFRESH_MS = 4000;

export interface EntranceProps {
  readonly pupils: DevicePupils;
  onNextRace(race: string): void;
}

/** The ways into a race: a seat that this device has, one that the host has opened, or a new one. */
export function Entrance({ pupils, onNextRace }: EntranceProps): JSX.Element {
  const words = texts.racePupil;
  const { entrance, credentials, isMissing, readError, joinError } = pupils.value;
  const isJoining = pupils.current !== undefined;
  const [isFormSent, setFormSent] = useState(false);
  useEffect(() => {
    if (isMissing) return undefined;
    void pupils.refresh();
    const timer = setInterval(() => document.hidden || pupils.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [pupils, isMissing]);

  if (isMissing) return <MessageCard {...words.endings.missing} />;
  // The form stays while its own join is sent, so that a refusal keeps what was typed.
  if (!entrance || (isJoining && !isFormSent))
    return <MessageCard title={words.finding} error={joinError ?? readError} />;
  const { status, locked, nextRace, generatedNames } = entrance;
  const isOver = status === "finished";
  const known = credentials.tickets.filter(({ token, name }) => name && token !== credentials.current);
  const openSeats = isOver ? [] : entrance.openSeats.filter((seat) => !known.some(({ id }) => id === seat.id));

  return (
    <MessageCard title={isOver ? words.over : words.title} error={joinError ?? readError}>
      {known.map(({ token, id, name = "", picture }) => (
        <Button key={token} onClick={() => pupils.handTo(token)}>
          <Avatar picture={pictureOf({ id, picture })} />
          {words.goOnAs(name)}
        </Button>
      ))}
      {openSeats.map(({ id, name, nameNumber, picture }) => (
        <section key={id} class="open-seat">
          <h2>{words.areYou(shownName({ name, nameNumber }))}</h2>
          <Button onClick={() => pupils.join({ seat: id, name, ...(picture && { picture }) })}>
            <Avatar picture={pictureOf({ id, picture })} />
            {words.takeSeat(shownName({ name, nameNumber }))}
          </Button>
        </section>
      ))}
      {!isOver && locked && openSeats.length === 0 && <p role="status">{words.locked}</p>}
      {!isOver && !locked && known.length + openSeats.length > 0 && <h2>{words.someoneNew}</h2>}
      {!isOver && !locked && (
        <NameForm
          asksName={!generatedNames}
          isJoining={isJoining}
          onJoin={(pupil) => {
            setFormSent(true);
            void pupils.join(pupil);
          }}
        />
      )}
      {nextRace && (
        <Button kind="primary" onClick={() => onNextRace(nextRace)}>
          {words.goToNext}
        </Button>
      )}
    </MessageCard>
  );
}
