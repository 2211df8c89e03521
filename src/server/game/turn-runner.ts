import { bestTarget } from "../../analysis/odds/live.js";
import { currentSeat } from "../../engine/turn/seats.js";
import type { GameState } from "../../engine/turn/state.js";
import { type Input, type Step, step } from "../../engine/turn/step.js";
import { onlineLimits } from "../limits.js";
import type { NewEntry } from "../store/event-log.js";
import { isCheapToSolve } from "./cost.js";
import type { Progress, Room } from "./room.js";

/** Plays ahead of a room, and notes what to store. The step function is pure, so the room is left as it was. */
export class TurnRunner {
  readonly newEntries: NewEntry[] = [];
  readonly #room: Room;
  readonly #progress: Progress;
  #state: GameState;

  constructor(room: Room, progress: Progress) {
    this.#room = room;
    this.#progress = progress;
    this.#state = progress.state;
  }

  roll(): Step {
    const { dice, table } = this.#progress;
    return this.take({ type: "roll", dice: dice.roll(table.ruleset.dice, this.#state.rolls) });
  }

  take(input: Input): Step {
    const made = step(this.#progress.table, this.#state, input);
    const { pending, endedBy, seats, rolls } = made.state;
    this.#state = made.state;
    if (made.move) this.newEntries.push({ fact: { type: "move", move: made.move } });
    if (pending) this.newEntries.push({ fact: { type: "choice", seat: currentSeat(seats), roll: rolls, ...pending } });
    if (endedBy)
      this.newEntries.push({ fact: { type: "finished", endedBy, ranking: seats.ranking, proof: this.#room.proof } });
    else if (rolls >= onlineLimits.rolls) this.take({ type: "end", by: "limit" });
    return made;
  }

  /** Bots' moves are stored with the move before them, so no timer decides play. The page paces them. */
  letBotsPlay(): void {
    for (let rolls = 0; rolls < onlineLimits.botRollsInBatch && this.#isBotsTurn(); rolls++) {
      if (!this.#state.pending) this.roll();
      if (this.#state.pending) this.take({ type: "choose", square: this.#botsChoice() });
    }
  }

  #isBotsTurn(): boolean {
    return !this.#state.endedBy && this.#room.players[currentSeat(this.#state.seats)]?.bot === true;
  }

  #botsChoice(): number {
    const { table } = this.#progress;
    const piece = table.pieces[currentSeat(this.#state.seats)];
    return bestTarget(table, this.#state, piece?.derived(isCheapToSolve) ?? false);
  }
}
