import { count } from "./grammar.js";

const labelCount = (labels: number): string => count(labels, "label", "labels");

/** The designer's words about the words on squares. */
export const labels = {
  wordsOn: (square: number) => `Words on square ${square}`,
  next: "Next square",
  pasteList: "Paste a list",
  readAsBoard: "This was opened as a new board. To write it on the squares instead, choose “Words” and paste it again.",
  key: "Too long for their squares",
  pastTheEnd: (labels: number) =>
    labels === 1
      ? "1 label lies past the last square. It comes back if the board grows, but is in no game, link or print."
      : `${labelCount(labels)} lie past the last square. They come back if the board grows, but are in no game, link or print.`,
  table: {
    square: "Square",
    words: "Words",
    remove: (square: number) => `Remove the words on square ${square}`,
    removeAll: "Remove all the words",
  },
  list: {
    paste: "Lines, cells, or words with commas",
    example: "the, and, said, was",
    split: "Split at",
    separators: { line: "Lines and cells", comma: "Commas", space: "Spaces" },
    first: "First square",
    preview: "The labels",
    more: (labels: number) => `And ${labels} more`,
    sizes: (labels: number, squares: number) => `${labelCount(labels)}, and a board of ${squares} squares`,
    fits: {
      once: (first: number, last: number) =>
        first === last ? `Write it on square ${first}` : `Write it once, on ${first} to ${last}`,
      cut: (labels: number) => (labels === 1 ? "Write only the first" : `Write only the first ${labels}`),
      repeat: (size: number) => `Repeat it up to ${size}`,
      resize: (size: number) => `Change the board to ${size} squares`,
    },
    markersLeftOut: "The list’s numbers or bullets are left out.",
    newLayout: "What is on the board would not fit, so it gets new snakes and ladders. Undo brings the old board back.",
    noLayout: "What is on the board would not fit, so it is taken off. Undo brings the old board back.",
    leftOut: (labels: number, first: string) => `This leaves out ${labelCount(labels)}, beginning with “${first}”.`,
    replaced: (labels: number) => `This replaces ${labelCount(labels)} on the board.`,
    tooLong: (square: number, most: number) =>
      `The label for square ${square} has more than ${most} characters. Shorten it, or split the list in another way.`,
    tooMuch: (lines: number, characters: number) =>
      `A list may have ${count(lines, "line", "lines")} and ${count(characters, "character", "characters")}. Paste it in parts.`,
    write: "Write it",
  },
};
