import type { QuestionReport, RaceReport, Score } from "../../protocol/race-wire.js";
import { kindOf, type Question } from "../../questions/deck.js";
import { comparable } from "../../questions/marking.js";
import type { QuizAnswer } from "../../questions/quiz.js";
import type { RaceRoom } from "./race-room.js";
import type { Racer } from "./racer.js";

type CountedAnswer = Omit<QuizAnswer, "roll">;

/** A player's answers, without those to open questions, which they judged themselves. */
export function countedAnswersOf({ questions }: Racer): CountedAnswer[] {
  return [...questions.values()].flatMap(({ index, question, answered }) =>
    answered && kindOf(question) !== "open"
      ? { seat: 0, question: index, right: answered.right, given: String(answered.answer) }
      : [],
  );
}

export function reportOf(room: RaceRoom): RaceReport {
  return {
    players: [...room.racers.values()].map((racer) => {
      const { id, name, nameNumber, square, place } = racer;
      return { id, name, nameNumber, square, place, ...scoreOf(countedAnswersOf(racer)) };
    }),
    questions: hardestFirst(room).map(({ report }) => report),
  };
}

/** The questions that were answered. Of two with the same rate, the one that was missed more often comes first. */
export function hardestFirst(room: RaceRoom): { readonly question: Question; readonly report: QuestionReport }[] {
  const questions = room.deck?.questions ?? [];
  const answersTo = questions.map((): CountedAnswer[] => []);
  for (const racer of room.racers.values()) {
    for (const answer of countedAnswersOf(racer)) answersTo[answer.question]?.push(answer);
  }
  return questions
    .map((question, index) => {
      const given = answersTo[index] ?? [];
      const { text, right: answers = [] } = question;
      return { question, report: { text, answers, ...scoreOf(given), commonestWrong: commonestWrongIn(given) } };
    })
    .filter(({ report }) => report.asked > 0)
    .sort(({ report: a }, { report: b }) => a.right / a.asked - b.right / b.asked || b.asked - a.asked);
}

function scoreOf(answers: readonly CountedAnswer[]): Score {
  return { asked: answers.length, right: answers.filter(({ right }) => right).length };
}

/** Answers that marking would treat as the same count as one, in the spelling that came first. */
function commonestWrongIn(answers: readonly CountedAnswer[]): QuestionReport["commonestWrong"] {
  // Folding a text is slow, and most wrong answers are spelled alike.
  const spellings = new Map<string, number>();
  for (const { right, given = "" } of answers) if (!right) spellings.set(given, (spellings.get(given) ?? 0) + 1);
  const tallies = new Map<string, { answer: string; count: number }>();
  for (const [given, count] of spellings) {
    const key = comparable(given);
    if (key === "") continue;
    const tally = tallies.get(key) ?? { answer: given.trim(), count: 0 };
    tally.count += count;
    tallies.set(key, tally);
  }
  return [...tallies.values()].sort((a, b) => b.count - a.count)[0] ?? null;
}
