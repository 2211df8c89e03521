import type { Jump } from "../../engine/data/board-data.js";
import { count, number, ordinal, percent } from "./grammar.js";

const jumpName = ({ from, to }: Jump): string => `${to > from ? "ladder" : "snake"} from ${from} to ${to}`;

const KEYS_TO_PICK = "Keys: arrows move, Enter picks, Delete erases.";

export const designer = {
  redo: "Redo",
  tool: "Tool",
  tools: { jump: "Snake or ladder", label: "Words", special: "Special square", pin: "Pin", erase: "Erase" },
  toolHelp: {
    jump: "Drag up for a ladder, down for a snake, or move an end.",
    label: "Pick a square and type, or paste a whole list.",
    pin: "Pick a snake or ladder that tuning must not move.",
    erase: "Pick a special square, an end of a snake or ladder, or words.",
  },
  keysHelp: {
    jump: "Keys: arrows move, Enter picks up and puts down, Delete erases, Escape cancels.",
    label: "Keys: Enter goes to the next square, Shift+Enter back, Escape to the board.",
    special: KEYS_TO_PICK,
    pin: KEYS_TO_PICK,
    erase: KEYS_TO_PICK,
  },
  special: { effect: "What happens there", units: { turns: "Turns", squares: "Squares" } },
  canvas: "The board to edit",
  cursor: {
    square: (square: number) => `Square ${square}.`,
    jump: (jump: Jump) => `The ${jumpName(jump)}.`,
    heldJump: (jump: Jump) => `Holding the ${jumpName(jump)}.`,
    newJump: "Move to where it should end.",
    effect: (name: string) => `${name}.`,
    label: (text: string) => `It says “${text}”.`,
  },
  odds: "The odds",
  /** Captions of three narrow tiles. The last is the length that one game in ten exceeds. */
  figures: { minutes: "Minutes a game", turns: "Turns, alone", tail: "1 in 10 over (min)" },
  seatChance: (place: number, chance: number) => `${ordinal(place)} ${percent(chance, 1)}`,
  /** `change` is a figure with its sign. */
  changedSeatChance: (place: number, chance: number, change: string) =>
    `${ordinal(place)} ${percent(chance, 1)} (${change})`,
  seatChances: (seats: readonly string[]) => `Wins by seat: ${seats.join(", ")}.`,
  questionsEach: (questions: number) =>
    questions < 1
      ? "Each player gets less than one question, on average."
      : `Each player gets about ${count(Math.round(questions), "question", "questions")}, counted in the minutes.`,
  knowing: (better: number, worse: number, winChance: number) =>
    `Going first, a player who is ${percent(better)} right beats one who is ${percent(worse)} right in ${percent(winChance)} of games.`,
  tooLong: "A game is too long to tabulate.",
  /** One short word, on the square that is at fault. */
  fault: "fault",
  faultWords: {
    unwinnable: "trap",
    "jump-cycle": "loop",
    "duplicate-square": "taken",
    "last-square": "finish",
    "out-of-range": "off",
    "jump-to-itself": "no end",
  } as Partial<Record<string, string>>,
  moreFaults: (faults: number) => `And ${faults} more.`,
  mendFirst: "Mend the faults that are marked on the board first.",
  orResize: "Or choose “Name, rules” and set Squares.",
  panel: "Panel",
  panels: { odds: "Length", jumps: "Table", board: "Name, rules" },
  chart: "How long games last",
  chartSummary: {
    unknown: "How long games last.",
    /** `minutes` is a figure such as "4.5", here and below. */
    average: (minutes: string) => `How long games last: ${minutes} minutes on average.`,
    compared: (minutes: string) => `Dashed: the pinned version, ${minutes}.`,
  },
  compare: "Pin this version to compare",
  heat: "Show visits to each square",
  minutes: "Minutes",
  tune: (minutes: number) => `Make it last ${count(minutes, "minute", "minutes")}`,
  tuneHelp: "This moves snakes and ladders, except those that are pinned.",
  tuned: (moved: number) =>
    moved === 0 ? "It lasts that long already." : `Done: ${count(moved, "jump", "jumps")} moved.`,
  cannotTune: "No arrangement lasts that long. Pin fewer jumps, add some, or change the size.",
  changedMeanwhile: "The board changed meanwhile, so it was left as it is.",
  name: "Name",
  size: "Squares",
  columns: "Columns",
  ask: {
    label: "Questions",
    never: "None",
    help: (accuracy: number) =>
      `You pick the questions when you play or print. The figures assume that ${percent(accuracy)} of answers are right.`,
  },
  outOfRange: {
    whole: (least: number, most: number) => `Type a whole number from ${least} to ${most}.`,
    decimal: (least: number, most: number) => `Type a number from ${number(least)} to ${number(most)}.`,
  },
  table: {
    kind: "Kind",
    kinds: { snake: "Snake", ladder: "Ladder" },
    from: "From",
    to: "To",
    worth: "Turns added",
    pin: "Pin",
    add: "Add jump",
    alreadyThere: "That is on the board already.",
    effectOn: (effect: string, square: number) => `${effect} on ${square}`,
    removeEffect: (effect: string, square: number) => `Remove ${effect} on ${square}`,
    /** The name of a field in the table. `row` counts from 0. */
    cell: (column: string, row: number) => `${column}, row ${row + 1}`,
    pinThis: (jump: Jump) => `Pin the ${jumpName(jump)}`,
    removeThis: (jump: Jump) => `Remove the ${jumpName(jump)}`,
    more: "Show more",
  },
  startFrom: {
    title: "Start from…",
    paste: "Paste rows from a spreadsheet, a list of jumps, or a link to a board",
    /** It must be something that the board reader can read. */
    example: "Ladder 3 -> 22\nSnake 31 -> 9",
    read: "Read it",
    file: "Or choose a file",
    empty: "An empty board",
    makeEmpty: "Make it",
    generated: "A board made to last",
    generate: "Make one",
    copy: "A copy of one of my boards",
    builtIn: "A ready-made board",
  },
};
