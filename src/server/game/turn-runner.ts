import { bestTarget } from "../../analysis/odds/live.js";
import { cachedStep } from "../../engine/cache/cached-step.js";
import { botAnswerAt } from "../../engine/dice/bot-answer.js";
import type { Dice } from "../../engine/dice/dice.js";
import type { Game } from "../../engine/game/game.js";
import { setupAndStateOf } from "../../engine/game/internals.js";
import type { Input } from "../../engine/turn/input.js";
import { currentSeat } from "../../engine/turn/seats.js";
import type { GameSetup, GameState } from "../../engine/turn/state.js";
import type { Step } from "../../engine/turn/step.js";
import type { Prompt } from "../../questions/dealing.js";
import type { Answer, Marking } from "../../questions/marking.js";
import { isCheapToSolve } from "../authority/cost.js";
import { onlineLimits } from "../limits.js";
import type { NewEntry } from "../store/event-log.js";
import type { Room } from "./room.js";

/** Works out the next rolls of a game, and collects the entries to store. `step` is pure, so the game is not changed. */
export class TurnRunner {
  readonly newEntries: NewEntry[] = [];
  readonly #room: Room;
  readonly #dice: Dice;
  readonly #setup: GameSetup;
  #state: GameState;

  constructor(room: Room, game: Game) {
    const { setup, state } = setupAndStateOf(game);
    this.#room = room;
    this.#dice = room.dice;
    this.#setup = setup;
    this.#state = state;
  }

  /** Rolls for a person, and deals their question if one is due. */
  roll(standIn: boolean): Step & { readonly prompt?: Prompt } {
    const made = this.#throwDice(standIn);
    const { question, seats, rolls } = made.state;
    const seat = currentSeat(seats);
    const dealt = question && this.#room.dealer?.next(seat);
    if (!question || !dealt) return made;
    const prompt = dealt.prompt();
    this.newEntries.push({
      fact: { type: "question", seat, roll: rolls, ...question, question: prompt, ...(standIn && { standIn }) },
      hidden: { question: dealt.index },
    });
    return { ...made, prompt };
  }

  /** Plays a person's answer to the question that was dealt. */
  answer(answer: Answer, marking: Marking, standIn: boolean): Step {
    const { seats, rolls } = this.#state;
    this.newEntries.push({
      fact: {
        type: "answered",
        seat: currentSeat(seats),
        roll: rolls,
        answer,
        ...marking,
        ...(standIn && { standIn }),
      },
    });
    return this.play({ type: "answer", right: marking.right }, standIn);
  }

  /** `standIn` says that someone is playing another's seat. */
  play(input: Input, standIn = false): Step {
    const made = cachedStep(this.#setup, this.#state, input);
    const { pending, pendingAnswer, endedBy, seats, rolls } = made.state;
    this.#state = made.state;
    if (made.move) this.newEntries.push({ fact: { type: "move", move: made.move, ...(standIn && { standIn }) } });
    if (pending) {
      const answer = pendingAnswer !== null && { right: pendingAnswer };
      this.newEntries.push({ fact: { type: "choice", seat: currentSeat(seats), roll: rolls, ...pending, ...answer } });
    }
    if (endedBy)
      this.newEntries.push({ fact: { type: "finished", endedBy, ranking: seats.ranking, proof: this.#room.proof } });
    else if (rolls >= onlineLimits.rolls) this.play({ type: "end", by: "limit" });
    return made;
  }

  /** Bots' moves are stored with the move before them, so no timer decides play. The page paces them. */
  playBots(): void {
    for (let rolls = 0; rolls < onlineLimits.botRollsInBatch && this.#isBotsTurn(); rolls++) {
      if (!this.#state.question && !this.#state.pending) this.#throwDice(false);
      if (this.#state.question) this.play({ type: "answer", right: botAnswerAt(this.#dice, this.#state.rolls) });
      if (this.#state.pending) this.play({ type: "choose", square: this.#botsChoice() });
    }
  }

  #throwDice(standIn: boolean): Step {
    return this.play({ type: "roll", dice: this.#dice.roll(this.#setup.ruleset.dice, this.#state.rolls) }, standIn);
  }

  #isBotsTurn(): boolean {
    return !this.#state.endedBy && this.#room.online.members[currentSeat(this.#state.seats)]?.bot === true;
  }

  #botsChoice(): number {
    const piece = this.#setup.pieces[currentSeat(this.#state.seats)];
    return bestTarget(this.#setup, this.#state, piece !== undefined && isCheapToSolve(piece));
  }
}
