import type { BuiltInEffectName } from "../../engine/effects/built-in.js";

export interface EffectWords {
  /** On its square, on the designer's tool, and wherever else the effect is named. */
  readonly name: string;
  /** What it does, among the printed rules. */
  readonly rule: string;
  /** Under the designer's tools, while its own is in use. */
  readonly toolHelp: string;
  /** On its square in the terminal, which has room for five letters. */
  readonly terminalMark: string;
}

export const effects: Readonly<Record<BuiltInEffectName, EffectWords>> = {
  skip: {
    name: "Miss a go",
    rule: "Stop on “Miss a go”, and you miss your next turn.",
    toolHelp: "Pick a square that costs a turn.",
    terminalMark: "skip",
  },
  again: {
    name: "Go again",
    rule: "Stop on “Go again”, and you roll again.",
    toolHelp: "Pick a square that gives another roll.",
    terminalMark: "again",
  },
};
