// The files that the page saves for people to read.

export const files = {
  /** A file's name, without its ending. `board` is the board's name. */
  names: {
    game: "snakes-and-ladders-game",
    allBoards: "snakes-and-ladders-boards",
    report: "race-report",
    unnamedBoard: "board",
    lesson: (board: string) => `${board}-lesson`,
    turns: (board: string) => `${board}-turns`,
    squares: (board: string) => `${board}-squares`,
  },
  /** The sheet must open again, so these must be among the words in formats/deck/common/role-words.ts. */
  deckColumns: {
    question: "Question",
    right: "Correct answer",
    wrong: "Incorrect answer",
    tolerance: "Tolerance",
    explanation: "Explanation",
  },
  reportColumns: {
    name: "name",
    asked: "asked",
    right: "right",
    percentRight: "percent right",
    /** In the order of finishing. */
    place: "place",
    square: "square",
    question: "question",
    answer: "answer",
    commonestWrong: "commonest wrong answer",
    timesGiven: "times given",
  },
  oddsColumns: {
    turn: "turn",
    /** Of finishing on that turn. */
    chance: "chance",
    chanceByThen: "chance by then",
    square: "square",
    landings: "landings",
    visits: "visits",
    /** Its cells are `snake` or `ladder`. */
    jump: "jump",
    snake: "snake",
    ladder: "ladder",
    to: "to",
    uses: "uses",
    turnsAdded: "turns added",
  },
};
