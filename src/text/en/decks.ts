// Picking, bringing and writing questions.

import { allOf, count, plural } from "./grammar.js";

export const decks = {
  which: "Which questions?",
  none: "No questions",
  sums: {
    counting: "Counting",
    adding: "Adding",
    "taking-away": "Taking away",
    "adding-and-taking-away": "Both, mixed",
    times: "Times tables",
    division: "Division",
  },
  sumsTitles: {
    adding: (within: number) => `Adding within ${within}`,
    "taking-away": (within: number) => `Taking away within ${within}`,
    "adding-and-taking-away": (within: number) => `Adding and taking away within ${within}`,
    times: (tables: readonly number[]) =>
      plural(tables.length, {
        one: `The ${tables[0]} times table`,
        other: `Times tables: ${allOf(tables.map(String))}`,
      }),
    division: (tables: readonly number[]) => `Dividing by ${allOf(tables.map(String))}`,
  },
  within: "Numbers up to",
  tables: "Which tables?",
  flashCards: {
    how: "To answer a flash card",
    as: { typed: "Type it", choice: "Choose it" },
    reversed: "Ask them the other way round",
  },
  untitled: "Your questions",
  gone: "The deck is gone",
  count: (questions: number) => count(questions, "question", "questions"),
  edit: (name: string) => `Edit ${name}`,
  write: "Write questions",
  notKept:
    "This deck is not kept: the browser’s storage is full or blocked. You can play it now. To keep it, save it as a file.",

  when: { label: "When to ask", options: { rolls: "At every roll", jumps: "At snakes and ladders" } },
  fair: {
    title: "Make it fair for different ages",
    same: "Same as everyone",
    questionsFor: (name: string) => `Questions for ${name}`,
    headStart: "Head start",
    noHeadStart: "None",
    square: (square: number) => `Begin on square ${square}`,
    online: "This is for games on this screen. Online, everyone has the same questions, and nobody has a head start.",
  },
  refusals: {
    gone: "The deck that was picked is no longer in this browser. Pick other questions, or turn them off.",
    empty: (name: string) => `“${name}” has no finished question yet. Write one, or turn questions off.`,
    tooManyOnline: (questions: number, most: number) =>
      `An online game takes up to ${most} questions, and this deck has ${count(questions, "question", "questions")}. Play it on this screen, or pick a smaller deck.`,
    tooLargeOnline: (kibibytes: number) =>
      `An online game takes a deck of up to ${kibibytes} KiB, and this one is larger. Play it on this screen, or pick a smaller deck.`,
  },

  mine: {
    title: "My decks",
    open: (decks: number) => `My decks of questions (${decks})`,
    restored: (added: number) =>
      added === 0 ? "Every deck in that file is here already." : `Added ${count(added, "deck", "decks")} to My decks.`,
    none: "None yet. Each deck of questions that you bring or write is kept here.",
    deleted: (decks: number) => `Deleted decks (${decks})`,
    emptyWarning: (decks: number) => `${count(decks, "deck", "decks")} will be gone. This cannot be undone.`,
    help: "Decks are kept in this browser only. Open one to save it as a file, or save all of them from My boards.",
  },

  bring: {
    title: "Bring questions",
    file: "Choose a file",
    drop: "or drop one here",
    shapes: "Any spreadsheet will do, or a file from Kahoot, Blooket, Gimkit, Quizizz, Quizlet, Anki or Moodle.",
    paste: "Or paste them",
    /** Words of this language, each with its translation. Commas part them. */
    example: "cat, gato\ndog, perro\nhorse, caballo",
    read: "Read these",
  },

  editor: {
    checkTitle: "Check the questions",
    checkHelp: "Right answers are ticked. Press an answer to change that.",
    name: "Name of the deck",
    find: (questions: number) => `Find among ${count(questions, "question", "questions")}`,
    onlyToCheck: (questions: number) => `Only those to check (${questions})`,
    noneFound: "No question matches.",
    dismiss: "OK",
    showing: "Questions",
    page: (first: number, last: number) => (first === last ? `${first}` : `${first} to ${last}`),
    earlier: "Earlier questions",
    later: "Later questions",
    edit: (number: number) => `Edit question ${number}`,
    delete: (number: number) => `Delete question ${number}`,
    close: (number: number) => `Finish question ${number}`,
    keysOf: (number: number) => `Right answers to question ${number}`,
    position: "Place in the deck",
    up: "Move up",
    down: "Move down",
    question: "Question",
    rightAnswer: "Right answer",
    wrongAnswer: "Wrong answer (optional)",
    isRight: (answer: number) => `Answer ${answer} is right`,
    explanation: "Explanation (optional)",
    tolerance: "A typed number may be out by",
    help: "Enter goes on to the next field. Maths goes between dollars: $\\frac{1}{2}$.",
    kinds: {
      choice: "Players choose among these answers, shuffled.",
      typed: "Players type the answer. Add wrong ones to make it a choice.",
      open: "It has no answer written, so people judge what is said.",
    },
    add: "Add one",
    done: "Done",
    bringMore: "Paste or bring more",
    full: (most: number) =>
      `A deck holds ${count(most, "question", "questions")}, so these do not fit. Bring them as a deck of their own.`,
    save: { csv: "Save as CSV", json: "Save as JSON" },
    unfinished: (questions: number) =>
      plural(questions, {
        one: "One unfinished question is left out of games and files.",
        other: `${questions} unfinished questions are left out of games and files.`,
      }),
    keptBoth: "This deck was also changed in another tab. Both versions are in My decks.",
  },
};
