import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Prompt } from "../../questions/dealing.js";
import type { Marking } from "../../questions/marking.js";
import { useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";
import { texts } from "../lib/texts.js";
import { phraseOf, questionPhrases, verdictPhrases } from "../speech/phrases.js";
import { say } from "../speech/speech.js";
import { useVoices } from "../speech/voices.js";
import { IconButton } from "../ui/icon.js";
import { LETTERS } from "./answer-controls.js";

export interface QuestionReaderProps {
  readonly prompt: Prompt | undefined;
  readonly marking: Marking | undefined;
}

/** A button that reads the card aloud, if a voice can. In a game that is read aloud, it does so unasked too. */
export function QuestionReader({ prompt, marking }: QuestionReaderProps): JSX.Element | null {
  const { sound, readAloud } = useObservable(preferences);
  const question = phraseOf(prompt?.text ?? "");
  const { canSpeak } = useVoices(question.language);
  const phrases = marking ? verdictPhrases(marking, prompt) : questionPhrases(prompt, LETTERS);
  // The words stop when the card changes or goes.
  const reading = useMemo(() => new AbortController(), [prompt?.text, marking?.right]);
  const { signal } = reading;
  useEffect(() => {
    if (readAloud) void say(phrases, { isQueued: true, signal });
    return () => reading.abort();
  }, [reading]);

  if (!prompt || !sound || !canSpeak) return null;
  const read = (): void => void say(marking ? [question, ...phrases] : phrases, { signal });
  return <IconButton icon="speak" label={texts.speech.readQuestion} onClick={read} />;
}
