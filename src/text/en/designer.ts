import type { Jump } from "../../engine/data/board-data.js";
import { count, ordinal } from "./grammar.js";

const amount = (value: number): string =>
  Math.abs(value) >= 1e6 ? value.toExponential(1) : value.toFixed(Math.abs(value) < 1000 ? 1 : 0);
const signed = (change: number): string =>
  Math.abs(change) < 0.05 ? "" : `${change > 0 ? "+" : "−"}${amount(Math.abs(change))}`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;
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
  figures: { minutes: "Minutes a game", turns: "Turns, alone", tail: "1 in 10 over (min)" },
  amount,
  times: (times: number) => (times >= 100 ? amount(Math.round(times)) : times.toFixed(times < 10 ? 2 : 1)),
  change: signed,
  seatChances(chances: readonly number[], before: readonly number[] | null | undefined): string {
    const seats = chances.map((chance, seat) => {
      const change = signed(100 * (chance - (before?.[seat] ?? chance)));
      return `${ordinal(seat + 1)} ${amount(100 * chance)}%${change && ` (${change})`}`;
    });
    return `Wins by seat: ${seats.join(", ")}.`;
  },
  questionsEach: (questions: number) =>
    questions < 1
      ? "Each player gets less than one question, on average."
      : `Each player gets about ${count(Math.round(questions), "question", "questions")}, counted in the minutes.`,
  knowing: (better: number, worse: number, winChance: number) =>
    `Going first, a player who is ${percent(better)} right beats one who is ${percent(worse)} right in ${percent(winChance)} of games.`,
  tooLong: "A game is too long to tabulate.",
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
  chartSummary: (minutes: number | null, compared: number | null) =>
    `How long games last${minutes === null ? "" : `: ${amount(minutes)} minutes on average`}.${compared === null ? "" : ` Dashed: the pinned version, ${amount(compared)}.`}`,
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
    decimal: (least: number, most: number) => `Type a number from ${least} to ${most}.`,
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
    cell: (column: string, row: number) => `${column}, row ${row + 1}`,
    pinThis: (jump: Jump) => `Pin the ${jumpName(jump)}`,
    removeThis: (jump: Jump) => `Remove the ${jumpName(jump)}`,
    more: "Show more",
  },
  startFrom: {
    title: "Start from…",
    paste: "Paste rows from a spreadsheet, a list of jumps, or a link to a board",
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
