import type { BuiltInEffectName } from "../../engine/effects/built-in.js";
import { card } from "./card.js";
import { anyOf, count, ordinal } from "./grammar.js";

/** One player's part in the standings. They have a place once they finish. */
export interface Standing {
  readonly name: string;
  readonly square: number;
  readonly standing: number;
  readonly hasPlace: boolean;
}

function position({ name, square, standing, hasPlace }: Standing): string {
  if (hasPlace) return `${ordinal(standing)} ${name}`;
  return square === 0 ? `${name} at the start` : `${name} on ${square}`;
}

function rankedPosition(player: Standing): string {
  return player.hasPlace ? position(player) : `${ordinal(player.standing)} ${position(player)}`;
}

function rightAnswers(answers: readonly string[]): string {
  return `${card.rightAnswers(answers.length)}: ${answers.join(" · ")}`;
}

const ALWAYS_KEYS = "u undo · r redo · s save · q quit";

export const terminal = {
  setup: {
    who: "Who is playing? Type names with commas between them.",
    exampleNames: "Asha, Ben",
    defaultName: "Player",
    howManyBots: "How many computer players?",
    notANumber: "Type a number, or just press Enter.",
    nobody: "Somebody has to play.",
    ready: "Good luck!",
    cancelled: "Another time.",
  },

  /** On an effect's square, before any count. There is room for five letters. */
  effectMarks: { skip: "skip", again: "again", back: "-", forward: "+" } satisfies Record<BuiltInEffectName, string>,
  namesake: (name: string, seat: number) => `${name} (${seat + 1})`,
  positions: (players: readonly Standing[]) => `${players.map(position).join(", ")}.`,
  standings: (players: readonly Standing[]) => `Standings: ${players.map(rankedPosition).join(", ")}.`,
  label: (square: number, text: string) => `Square ${square} says “${text}”.`,
  toAnswer: (name: string) => `${name} is to answer.`,
  toRoll: (name: string) => `${name} is to roll.`,
  toChoose: (name: string) => `${name} is to choose.`,
  atJumpLimit: (jumps: number) => `The game stopped at the limit of ${count(jumps, "jump", "jumps")}.`,
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",

  question: {
    rightAnswers,
    yourAnswer: `${card.yourAnswer}:`,
    keys: {
      choice: (keys: string) => `${keys} answer · esc see the board · u undo · s save · q quit`,
      typed: "enter check · esc see the board, undo, save or quit",
      open: "y right · n not yet · esc see the board · u undo · s save · q quit",
      marked: (isRight: boolean) => `space continue · o count it as ${isRight ? "wrong" : "right"} · u undo · q quit`,
    },
  },

  results: {
    score: (name: string, right: number, asked: number) => `${name}: ${card.score(right, asked)}.`,
    missed: (question: string, answers: readonly string[], given: string | undefined) =>
      `To practise: ${question}${answers.length > 0 ? ` → ${answers.join(" · ")}` : ""}${given ? ` (not ${given})` : ""}`,
  },

  screen: {
    finishMark: "HOME",
    legend: { ladder: "ladder up", snake: "snake down", forward: "go forward", back: "go back" },
    yourRoll: (name: string) => `${name}, it is your roll.`,
    botsRoll: (name: string) => `${name} is about to roll.`,
    landOn: (targets: readonly string[]) => `Land on: ${targets.join("  ")}`,
    over: "The game is over.",
    redone: "Played again.",
    savedIn: (file: string) => `Saved in ${file}. Every move from now on is saved too.`,
    notSaved: "This game is not saved.",
    deckWarnings: (file: string) => `There are warnings about ${file}. “ladders deck” shows them.`,
    keys: {
      question: `space see the question · ${ALWAYS_KEYS}`,
      overWithResults: "q quit and see what was missed · u undo · s save",
      roll: `space roll · ${ALWAYS_KEYS}`,
      choose: (targets: number) => `1-${targets} choose · ${ALWAYS_KEYS}`,
      over: ALWAYS_KEYS,
      quit: "s save and quit · q quit anyway · any other key plays on",
    },
  },

  lines: {
    help: "An empty line rolls, and a square's number chooses it. u undoes, r redoes, s saves, q quits.",
    howToAnswer: {
      choice: "Which is it?",
      typed: "Type the answer. (/u undoes, /s saves, /q quits.)",
      open: "Was the answer right? Type y, or n for not yet.",
    },
    notAnAnswer: "That is not an answer, so here is the question again.",
    mayOverrule: "(o counts it as right after all.)",
    overruled: (isRight: boolean) => (isRight ? "It counts as right." : "It counts as wrong."),
    nothingToOverrule: "There is no marking to overrule.",
    landOn: (targets: readonly string[]) => `Land on ${anyOf(targets)}?`,
    savedIn: (file: string) => `Saved in ${file}.`,
    inputEnded: "The input ended before the game did. With --auto, a game plays itself.",
  },

  onExit: {
    notSaved: "The last moves were not saved.",
    replay: (command: string) => `Saved. To see it again: ${command}`,
    resume: (command: string) => `Saved. To go on: ${command}`,
  },
};
