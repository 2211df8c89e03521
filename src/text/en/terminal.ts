import { anyOf, count, ordinal } from "./grammar.js";

/** One player's line in the standings. `place` is null until they finish. */
export interface Standing {
  readonly name: string;
  readonly square: number;
  readonly place: number | null;
}

function standing({ name, square, place }: Standing): string {
  if (place !== null) return `${ordinal(place)} ${name}`;
  return square === 0 ? `${name} at the start` : `${name} on ${square}`;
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

  namesake: (name: string, seat: number) => `${name} (${seat + 1})`,
  standings: (players: readonly Standing[]) => `${players.map(standing).join(", ")}.`,
  toRoll: (name: string) => `${name} is to roll.`,
  toChoose: (name: string) => `${name} is to choose.`,
  atJumpLimit: (jumps: number) => `The game stopped at the limit of ${count(jumps, "jump", "jumps")}.`,
  nothingToUndo: "There is nothing to undo.",
  nothingToRedo: "There is nothing to redo.",

  screen: {
    finishMark: "HOME",
    legend: { ladder: "ladder up", snake: "snake down" },
    yourRoll: (name: string) => `${name}, it is your roll.`,
    botsRoll: (name: string) => `${name} is about to roll.`,
    landOn: (targets: readonly string[]) => `Land on: ${targets.join("  ")}`,
    over: "The game is over.",
    redone: "Played again.",
    savedIn: (file: string) => `Saved in ${file}. Every move from now on is saved too.`,
    notSaved: "This game is not saved.",
    keys: {
      roll: `space roll · ${ALWAYS_KEYS}`,
      choose: (targets: number) => `1-${targets} choose · ${ALWAYS_KEYS}`,
      over: ALWAYS_KEYS,
      quit: "s save and quit · q quit anyway · any other key plays on",
    },
  },

  lines: {
    help: "An empty line rolls, and a square's number chooses it. u undoes, r redoes, s saves, q quits.",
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
