import { LaddersError } from "../../engine/common/errors.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { raceMessages } from "../../protocol/race-messages.js";
import type { CreateRaceBody } from "../../protocol/race-wire.js";
import { canonicalDeck, type Deck } from "../../questions/deck.js";
import { repeat } from "../authority/decision.js";
import { newGame } from "../game/new-game.js";
import { Refusal } from "../refusal.js";
import type { NewEntry } from "../store/event-log.js";
import { nextGameIdFor } from "../tokens.js";
import { forbidUnlessHost, type RaceCaller } from "./caller.js";
import type { RaceCreation, RaceDecision, RaceFact } from "./facts.js";
import type { RaceRoom } from "./race-room.js";
import { hardestFirst } from "./report.js";

/** A race that has passed its checks. It is given a code only then, since a code must be stored too. */
export interface NewRace {
  readonly ruleset: Ruleset;
  entriesWith(code: string): NewEntry<RaceFact>[];
}

/** The deck has been checked. */
export function newRace(
  body: CreateRaceBody & Pick<RaceCreation, "nameChoices">,
  hostHash: string,
  joins: readonly NewEntry<RaceFact>[] = [],
): NewRace {
  const { entry, ruleset } = newGame(body, hostHash);
  if (ruleset.rules.capture) throw new LaddersError("bad-rules", raceMessages.capture());
  const { generatedNames = false, nameChoices } = body;
  const fact = { ...entry.fact, generatedNames, nameChoices };
  return { ruleset, entriesWith: (code) => [{ ...entry, fact: { ...fact, code } }, ...joins] };
}

/** The next race's id. Anyone who repeats the request gets the same, and so makes one race. */
export function nextRaceIdOf(room: RaceRoom): string {
  return nextGameIdFor(room.secret, `race ${room.last.seq}`);
}

export function refuseUnlessMayRematch(room: RaceRoom, caller: RaceCaller): void {
  if (room.status !== "finished") throw new Refusal(409, "not-finished", raceMessages.notOver());
  forbidUnlessHost(caller);
}

/** The same board, host and class, on the questions that they missed most. Each player keeps their token. */
export function nextRace(room: RaceRoom): NewRace {
  const joins = [...room.racers.values()].map(({ name, picture, tokenHash }, index): NewEntry<RaceFact> => {
    return { fact: { type: "joined", player: String(index + 1), name, picture }, hidden: { tokenHash } };
  });
  const { board, rules, generatedNames, nameChoices } = room.creation;
  const deck = room.deck && { deck: mostMissedIn(room) ?? room.deck };
  return newRace({ board, rules, generatedNames, nameChoices, ...deck }, room.hostHash, joins);
}

/** Points the class to a race that has been created, in place of `former`, unless another request was first. */
export function pointToNextRace(room: RaceRoom, race: string, former: string | null): RaceDecision<{ race: string }> {
  if (room.nextRace && room.nextRace !== former) return repeat({ race: room.nextRace });
  return { newEntries: [{ fact: { type: "rematch", race } }], answer: { race } };
}

const MOST_REVISED = 10;
/** With fewer, a pupil would meet the same question again and again. The next hardest make up the number. */
const FEWEST_REVISED = 5;

/** Null if nothing was missed. */
function mostMissedIn(room: RaceRoom): Deck | null {
  const ranked = hardestFirst(room);
  const missed = ranked.filter(({ report }) => report.right < report.asked).length;
  if (missed === 0) return null;
  const hardest = ranked.slice(0, Math.max(FEWEST_REVISED, Math.min(missed, MOST_REVISED)));
  return canonicalDeck(
    hardest.map(({ question }) => question),
    room.deck?.name,
  );
}
