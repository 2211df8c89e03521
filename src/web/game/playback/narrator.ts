// Reads aloud what a game's screen shows: each roll, move, label and turn, and the kind words at the end.
// A question's card reads itself.

import { useEffect } from "preact/hooks";
import type { Game } from "../../../engine/game/game.js";
import { nameIn } from "../../../text/describe-game.js";
import { type Observable, useObservable } from "../../lib/observable.js";
import { preferences } from "../../lib/preferences.js";
import { texts } from "../../lib/texts.js";
import { phraseOf, praisePhrases } from "../../speech/phrases.js";
import { type Phrase, say, splitSentences, stopAfterSentence } from "../../speech/speech.js";
import type { DisplayState } from "./display-state.js";

type Display = Observable<DisplayState> & { readonly botSeats: readonly number[] };

export function useNarrator(game: Game, display: Display, isWanted = true): void {
  const readAloud = useObservable(preferences).readAloud && isWanted;
  useEffect(() => (readAloud ? narrate(game, display) : undefined), [display, readAloud]);
}

/** Begins with whose turn it is, and returns the function that stops following. */
export function narrate(game: Game, display: Display): () => void {
  let isFollowing = true;
  let shown = display.value;
  /** The message grows as a roll goes on, and only what is new in it is said. */
  let told = splitSentences(shown.message);
  let toldSeat: number | null = null;
  let due: Partial<Pick<DisplayState, "message" | "label">> = {};

  const tell = (): void => {
    const { seat, isBusy, question, pending } = display.value;
    const phrases: Phrase[] = [];
    if (due.message !== undefined) {
      // A person's card has given the verdict already. A bot has no card.
      const verdicts = display.botSeats.includes(toldSeat ?? -1) ? [] : [texts.moves.right, texts.moves.wrong];
      const sentences = splitSentences(due.message).filter((sentence) => !verdicts.includes(sentence));
      const firstNew = sentences.findIndex((sentence, index) => sentence !== told[index]);
      if (firstNew >= 0) phrases.push(...sentences.slice(firstNew));
      told = sentences;
    }
    if (due.label) phrases.push(phraseOf(due.label.text));
    due = {};
    if (!isBusy && seat !== toldSeat) {
      toldSeat = seat;
      if (seat === null) phrases.push(...praisePhrases(game));
      else if (!question && !pending && !display.botSeats.includes(seat))
        phrases.push(texts.game.turn(nameIn(game, seat)));
    }
    if (phrases.length > 0 && isFollowing) void say(phrases, { isQueued: true });
  };
  const onChange = (next: DisplayState): void => {
    if (next.rollCount !== shown.rollCount) {
      // What is still unsaid of the last roll is dropped, so speech is never more than a sentence behind.
      stopAfterSentence();
      [told, toldSeat, due] = [[], next.seat, {}];
    }
    if (next.message !== shown.message) due = { ...due, message: next.message };
    if (next.label !== shown.label) due = { ...due, label: next.label };
    shown = next;
    // Several changes may come at once, and only the last of them is ever seen.
    queueMicrotask(tell);
  };

  const unsubscribes = [display.subscribe(onChange), game.on("undo", () => ([told, toldSeat] = [[], null]))];
  queueMicrotask(tell);
  return () => {
    isFollowing = false;
    for (const unsubscribe of unsubscribes) unsubscribe();
  };
}
