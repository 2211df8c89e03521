import type { BuiltInEffectName } from "../../engine/effects/built-in.js";
import { plural } from "./grammar.js";

export interface EffectWords {
  /** On the designer's tool, and wherever else the effect is named without a count. */
  readonly name: string;
  /** On a square that has a count. */
  readonly withCount?: (count: number) => string;
  /** What it does, among the printed rules. */
  readonly rule: string;
  /** Under the designer's tools, while its own is in use. */
  readonly toolHelp: string;
}

export const effects: Readonly<Record<BuiltInEffectName, EffectWords>> = {
  skip: {
    name: "Miss a go",
    withCount: (count) => plural(count, { one: "Miss a go", other: `Miss ${count} goes` }),
    rule: "Stop on “Miss a go”, and you miss your next turn.",
    toolHelp: "Pick a square that costs a turn.",
  },
  again: {
    name: "Go again",
    rule: "Stop on “Go again”, and you roll again.",
    toolHelp: "Pick a square that gives another roll.",
  },
  back: {
    name: "Go back",
    withCount: (count) => `Back ${count}`,
    rule: "Land on “Back”, and you go back that many squares.",
    toolHelp: "Pick a square that sends a piece back.",
  },
  forward: {
    name: "Go forward",
    withCount: (count) => `Forward ${count}`,
    rule: "Land on “Forward”, and you go forward that many squares.",
    toolHelp: "Pick a square that sends a piece forward.",
  },
};
