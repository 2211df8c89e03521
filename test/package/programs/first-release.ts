// Only compiled: what a program written against the first release may hold.

import { LaddersError, type Odds } from "snakes-and-ladders";

// A subclass that passes its arguments on, and takes the message for a text.
export class ShoutedError extends LaddersError {
  constructor(...[code, message, faults]: ConstructorParameters<typeof LaddersError>) {
    super(code, message.toUpperCase(), faults);
  }
}

// Odds that it built or stored itself, before boards had questions.
type EarlierOdds = Omit<Odds, "expectedQuestions" | "expectedGameQuestions" | "questionsBySeat">;
export const restore = (stored: EarlierOdds): Odds => stored;
