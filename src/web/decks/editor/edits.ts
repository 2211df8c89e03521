import { deckLimits } from "../../../questions/deck.js";
import { describeFault } from "../../lib/describe-fault.js";
import { checkDraftQuestion, type Draft, type DraftAnswer, type DraftQuestion, isBlank, textsIn } from "../draft.js";

export const BLANK_QUESTION: DraftQuestion = { text: "", answers: [] };

export function withQuestion(draft: Draft, index: number, changes: Partial<DraftQuestion>): Draft {
  const question = { ...BLANK_QUESTION, ...draft.questions[index], ...changes };
  // One place past the end is a new question, which joins the deck with its first letter.
  return { ...draft, questions: draft.questions.toSpliced(index, 1, question) };
}

export function withoutQuestion(draft: Draft, index: number): Draft {
  return { ...draft, questions: draft.questions.toSpliced(index, 1) };
}

export function withQuestionMoved(draft: Draft, from: number, to: number): Draft {
  const moved = draft.questions.slice(from, from + 1);
  return { ...draft, questions: draft.questions.toSpliced(from, 1).toSpliced(to, 0, ...moved) };
}

/** Undefined if the two together would be too many. */
export function withQuestionsAdded(draft: Draft, added: Draft): Draft | undefined {
  const questions = [...draft.questions, ...added.questions];
  const warnings = [...(draft.warnings ?? []), ...(added.warnings ?? [])];
  if (questions.length > deckLimits.maxQuestions) return undefined;
  return { name: draft.name || added.name, questions, warnings };
}

/** The answers, and an empty one to type the next in. The first is taken to be right, and later ones wrong. */
export function answerFields({ answers }: DraftQuestion): readonly DraftAnswer[] {
  const needsField = answers.length < deckLimits.maxAnswers && answers.at(-1)?.text !== "";
  return needsField ? [...answers, { text: "", isRight: answers.length === 0 }] : answers;
}

/** Why the question cannot be played, or what will be ignored in it. */
export function problemsOf(question: DraftQuestion): string[] {
  if (isBlank(question)) return [];
  const result = checkDraftQuestion(question);
  return (result.fault ? [result.fault] : result.changes).map(describeFault);
}

export function needsChecking(question: DraftQuestion): boolean {
  return question.warnings !== undefined || problemsOf(question).length > 0;
}

export function mentions(question: DraftQuestion, words: string): boolean {
  const wanted = words.trim().toLowerCase();
  return wanted === "" || textsIn(question).some((text) => text.toLowerCase().includes(wanted));
}

/** The first place at which two drafts' questions differ, to show what an undo did. -1 if there is none. */
export function firstDifference(one: Draft, other: Draft): number {
  const [longer, shorter] = one.questions.length > other.questions.length ? [one, other] : [other, one];
  return longer.questions.findIndex((question, index) => question !== shorter.questions[index]);
}
