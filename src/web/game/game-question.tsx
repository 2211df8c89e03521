import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { sleep } from "../../board-view/timeline-player.js";
import type { Game } from "../../engine/game/game.js";
import { textToRead } from "../../questions/marking.js";
import { nameIn } from "../../text/describe-game.js";
import { describeStake } from "../../text/describe-stake.js";
import { texts } from "../lib/texts.js";
import { type CardContent, QuestionCard } from "../questions/question-card.js";
import { endOfSpeech } from "../speech/speech.js";
import type { Appearance } from "../ui/avatar.js";
import type { ShownQuestion } from "./playback/display-state.js";
import { playSound } from "./playback/sound.js";
import { lessonReadingTime } from "./playback/waits.js";
import { botSeatsOf } from "./seats.js";

export interface GameQuestionProps {
  readonly game: Game;
  readonly appearances: readonly Appearance[];
  readonly question: ShownQuestion;
  readonly content: CardContent | undefined;
  /** The answer has been read, or there is none to read. */
  onDone(): void;
}

/** A question's card for as long as it is needed. Whoever answered dismisses it, and for a watcher it goes by itself. */
export function GameQuestion({ game, appearances, question, content, onDone }: GameQuestionProps): JSX.Element | null {
  const { seat, dice, isAnswered } = question;
  const hasCard = content !== undefined && !botSeatsOf(game, appearances).includes(seat);
  const marking = hasCard ? content.marked?.marking : undefined;
  const toRead = marking ? textToRead(marking) : "";
  const wasAskedHere = useRef(false);
  wasAskedHere.current ||= content?.onAnswer !== undefined;

  useEffect(() => {
    if (marking) playSound(marking.right ? "right" : "notYet");
  }, [marking?.right]);
  useLayoutEffect(() => {
    if (!isAnswered) return undefined;
    if (toRead === "") return onDone();
    if (wasAskedHere.current) return undefined;
    const reading = new AbortController();
    void sleep(lessonReadingTime(toRead), reading.signal)
      .then(endOfSpeech)
      .then(() => reading.signal.aborted || onDone());
    return () => reading.abort();
  }, [isAnswered, toRead]);

  if (!hasCard) return null;
  const stake = describeStake(game, question, texts.card.stakes);
  return (
    <QuestionCard
      {...content}
      name={game.players[seat]?.name ?? ""}
      appearance={appearances[seat]}
      stake={`${texts.moves.rolled(nameIn(game, seat), dice)}\n${stake}`}
      onContinue={onDone}
    />
  );
}
