import { count, number } from "./grammar.js";

/** The dialog that shares and prints a board. */
export const share = {
  title: "Share or print",
  addQuestions: "Add questions",
  /** `which` names the deck or the sums. */
  questions: (which: string) => `Questions (${which})`,
  playLink: "Link to play",
  playLinkHelp: "It opens on this board, and asks who is playing.",
  holdsAnswers: "It opens on this board with its questions. The link holds the answers, so anyone who has it can look.",
  tooLong:
    "These questions are too many for a link. Send a file instead, to open with “Open a game or lesson” on the first screen. " +
    "It holds the answers too.",
  openedLesson: "This board came with questions. They are in My decks, and Play will ask them.",
  link: "Link to this board",
  linkHelp:
    "It opens a copy in the designer, without questions. Either link holds the whole board: nothing is stored on a server.",
  paper: "On paper",
  whatToPrint: "What to print",
  parts: { board: "Board", cards: "Cards", answers: "Answers", die: "Die", spinner: "Spinner" },
  cardCount: "Cards to print",
  firstCards: (cards: number) => `The first ${cards}`,
  allCards: (cards: number) => `All ${cards}`,
  saveInk: "Black and white, to save ink",
  print: "Print",
  noPicture: "This browser could not make the picture. Save it as SVG instead.",
  data: "Files",
  lesson: "Board with questions",
  json: "Board as JSON",
  csv: "Board as CSV",
  turns: "Odds by turn, CSV",
  squares: "Odds by square, CSV",
};

/** What is printed beside the board's own page. */
export const paper = {
  useCards: "Shuffle the question cards, and take the top one for each question.",
  useAnswerKey: "The answer key goes by the number on the card.",
  answerKey: (deck: string | undefined) => (deck ? `Answer key: ${deck}` : "Answer key"),
  anyOne: "Any one of these:",
  tolerance: (tolerance: number) => `Give or take ${number(tolerance)}.`,
  open: "No set answer: you judge.",
  die: {
    title: (dice: number): string => (dice > 1 ? "Dice to fold" : "A die to fold"),
    make: "Cut along the solid line, fold along the dotted ones, and glue the tabs inside.",
    repeat: (dice: number) => `For each roll, throw a die ${count(dice, "time", "times")} and add up the numbers.`,
  },
  spinner: {
    title: "A spinner",
    make: "Hold a pencil’s point on the dot, through the end of a paper clip, and flick the clip. If it stops on a line, spin again.",
    repeat: (dice: number) => `For each roll, spin ${count(dice, "time", "times")} and add up the numbers.`,
  },
};
