// The teacher's screens in a class race. All but the report may be on a projector.

import { count, ordinal, plural } from "./grammar.js";

const percent = new Intl.NumberFormat("en-GB", { style: "percent" });

export const raceHost = {
  connecting: "Finding the race…",
  missing: "This race is gone. It was deleted, or left for too long.",
  invitation: {
    title: "How to join",
    address: "Go to",
    code: "Type the code",
    locked: "Locked: nobody else can join",
    link: "Link to this race",
    networkOnly: "This link works only on this network. For homework, the server must be on the internet.",
    homework:
      "Send this link. The race stays open until you end it, and you can close this page. This browser lists it on the first screen.",
  },
  headCount: (pupils: number) => count(pupils, "pupil", "pupils"),
  nobodyYet: "Names appear here as pupils join.",
  start: "Start",
  setHomework: "Set as homework",
  controls: {
    pupils: "Pupils",
    lock: "Lock",
    unlock: "Unlock",
    pause: "Pause",
    resume: "Go on",
    hideLeaders: "Hide leaders",
    showLeaders: "Show leaders",
    end: "End",
  },
  paused: "Paused",
  ending: {
    title: "End the race?",
    warning: "It stops for everyone, and cannot go on afterwards. The report is kept.",
    cancel: "Keep racing",
    confirm: "Yes, end it",
  },
  roster: {
    find: "Find a pupil",
    noMatch: "Nobody here has that name.",
    name: "Name",
    rename: "Rename",
    openSeat: "Move to another device",
    closeSeat: "Keep on the old device",
    seatIsOpen: "Waiting for a new device",
    seatAdvice: "On the new device, join the race and pick this name.",
    seatAdviceLocked: "The race is locked, so its code does not work. On the new device, scan this and pick this name.",
    remove: "Remove",
    reallyRemove: "Yes, remove them and their score",
  },
  summary: {
    title: "Well done, everyone!",
    empty: "The race is over.",
    together: (pupils: number, rolls: number) =>
      `${count(pupils, "racer", "racers")} rolled ${count(rolls, "time", "times")}.`,
    firstHome: "First to finish",
    again: "Race again",
    againOnMissed: "Race again on the most-missed questions",
    next: "Go to the next race",
  },
  deleting: {
    open: "Delete",
    title: "Delete this race?",
    warning: "Its names, answers and report are deleted from the server at once. That cannot be undone.",
    others: (races: number) =>
      plural(races, {
        one: "Also delete this class’s other race",
        other: `Also delete this class’s ${races} other races`,
      }),
    othersKept: "The names stay on the server until every race of this class is deleted.",
    cancel: "Keep it",
    confirm: "Yes, delete",
  },
  reportWarning: {
    title: "Is the projector off?",
    warning: "The report holds the right answers and every pupil’s score.",
    cancel: "Not now",
    confirm: "Show the report",
  },
  report: {
    title: "Report",
    close: "Close the report",
    loading: "Fetching the report…",
    madeAt: (time: number) => new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" }).format(time),
    stillOpen: "The race is still open, so these are the results so far.",
    refresh: "Update",
    print: "Print",
    csv: "Save as CSV",
    total: (right: number, asked: number) =>
      `The class got ${right} of ${asked} right (${percent.format(right / asked)}).`,
    noAnswers: "No answers have been counted.",
    openQuestions: "Open questions are judged by the pupils themselves, and are not counted.",
    questions: "Questions, hardest first",
    pupils: "Pupils",
    columns: {
      question: "Question",
      answer: "Answer",
      wrong: "Commonest wrong answer",
      name: "Name",
      asked: "Asked",
      right: "Right",
      rate: "Rate",
      progress: "Reached",
    },
    rate: (share: number) => percent.format(share),
    times: (times: number) => plural(times, { one: "Given once", other: `Given ${times} times` }),
    finished: (place: number) => `Finished ${ordinal(place)}`,
    onSquare: (square: number) => (square === 0 ? "The start" : `Square ${square}`),
  },
};
