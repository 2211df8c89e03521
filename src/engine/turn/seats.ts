// Steps 5 and 6 of a roll, for the seats: who takes a place, who misses a turn, and who plays next.

import { goesOn, type RollResult } from "./turn.js";

/** Who plays, who waits and who has finished. */
export interface Seats {
  /** The unfinished seats, as a circular queue. Empty once the game is won. */
  readonly queue: readonly number[];
  /** The place in the queue of the seat that is playing. */
  readonly head: number;
  /** The seats that will miss their next turn, each listed once for every turn that it owes. */
  readonly owing: readonly number[];
  /** The seats that were just passed over, to get to this one. */
  readonly missed: readonly number[];
  readonly ranking: readonly number[];
}

const NOBODY: readonly number[] = Object.freeze([]);

export function openingSeats(players: number): Seats {
  const queue: number[] = [];
  for (let seat = 0; seat < players; seat++) queue.push(seat);
  return { queue, head: 0, owing: NOBODY, missed: NOBODY, ranking: NOBODY };
}

export function currentSeat({ queue, head }: Seats): number {
  return queue[head] ?? 0;
}

/** Moves the queue on after the current seat has rolled. */
export function seatsAfter(
  seats: Seats,
  { next, turnsToMiss }: Pick<RollResult, "next" | "turnsToMiss">,
  playOn: boolean,
): Seats {
  const seat = currentSeat(seats);
  let { queue, head, owing, ranking } = seats;
  if (next === "finish") {
    // The next seat moves up into `head`. With `playOn`, the game ends when one is left, who is ranked last.
    queue = queue.toSpliced(head, 1);
    ranking = [...ranking, seat];
    if (!playOn || queue.length <= 1) {
      return { queue: [], head: 0, owing, missed: NOBODY, ranking: playOn ? [...ranking, ...queue] : ranking };
    }
  } else if (!goesOn(next)) {
    head++;
    if (turnsToMiss > 0) owing = [...owing, ...new Array<number>(turnsToMiss).fill(seat)];
  }
  if (head === queue.length) head = 0;
  return pastMissedTurns({ queue, head, owing, missed: NOBODY, ranking });
}

/** Passes over each seat that owes a turn. It then owes that turn no more. */
function pastMissedTurns(seats: Seats): Seats {
  const seat = currentSeat(seats);
  const owedAt = seats.owing.length > 0 ? seats.owing.indexOf(seat) : -1;
  if (owedAt < 0) return seats;
  return pastMissedTurns({
    ...seats,
    head: (seats.head + 1) % seats.queue.length,
    owing: seats.owing.toSpliced(owedAt, 1),
    missed: Object.freeze([...seats.missed, seat]),
  });
}
