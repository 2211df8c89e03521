// Reading aloud: its controls, and the words for a sum's signs.

export const speech = {
  readAloud: "Read aloud",
  /** Said when the switch is turned on. */
  turnedOn: "The game will be read aloud.",
  noVoice: "This device has no voice for this language.",
  muted: "Sound is off, so nothing is read aloud.",
  remoteVoice: "Use an online voice",
  remoteWarning:
    "An online voice sends what it reads, names and questions too, from this device to the company that provides it.",
  readQuestion: "Read the question aloud",
  /** Only ever spoken. A sign is said between its two numbers, as a child would say it: "7 minus 3". */
  signs: {
    plus: "plus",
    minus: "minus",
    times: "times",
    dividedBy: "divided by",
    equals: "equals",
    lessThan: "is less than",
    greaterThan: "is greater than",
    /** A fraction: "3 over 4". */
    over: "over",
    power: "to the power of",
    /** It comes before its number. */
    root: "the square root of",
  },
  /** Said in place of a formula that is too hard to say. */
  formula: "the formula on the screen",
};
