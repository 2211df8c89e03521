/** The house rules. They are plain data, and they all combine. */
export interface Rules {
  /** The start square. 0 is off the board. */
  readonly start: 0 | 1;
  /** "2d6" is two dice of six sides, summed. */
  readonly dice: `${number}d${number}`;
  /** A walk past the last square is not possible, ends on it, or counts back from it. */
  readonly finish: "exact" | "reach" | "bounce";
  /** A jump that ends where another starts takes that one too. */
  readonly chain: boolean;
  /** If not empty, the only totals on which a piece leaves the start. */
  readonly enterOn: readonly number[];
  /** Such a piece moves by its roll, or goes to the first square after the start. */
  readonly enterAt: "roll" | "first";
  /** Which rolls are bonus rolls, and earn another. */
  readonly rollAgain: "never" | "highest" | "doubles";
  /** The most rolls in one turn. */
  readonly maxRolls: number;
  /** What `maxRolls` bonus rolls in one turn cost. */
  readonly penalty: "none" | "void-roll" | "void-turn" | "restart";
  /** Coming to rest on other pieces sends them to the start. */
  readonly capture: boolean;
  /** After the winner, the rest play for places. */
  readonly playOn: boolean;
  /** When a question must be answered: to play any roll, or to climb a ladder and escape a snake. Absent is `never`. */
  readonly ask?: "never" | "rolls" | "jumps";
}

/** These never change: stored boards and links name only the rules that differ from them. */
export const defaultRules: Rules = frozenRules({
  start: 0,
  dice: "1d6",
  finish: "exact",
  chain: false,
  enterOn: [],
  enterAt: "roll",
  rollAgain: "never",
  maxRolls: 3,
  penalty: "none",
  capture: false,
  playOn: false,
});

export type RuleSetName = "classic" | "sixes" | "two-dice";

/** Common house rules. Each holds only what it changes, so sets can be combined by spreading. */
export const ruleSets: Readonly<Record<RuleSetName, Partial<Rules>>> = /* @__PURE__ */ Object.freeze({
  classic: /* @__PURE__ */ frozenRules({}),
  sixes: /* @__PURE__ */ frozenRules({ rollAgain: "highest", penalty: "void-turn" }),
  // Two dice cannot total 1, so an exact finish would strand a piece one square from home.
  "two-dice": /* @__PURE__ */ frozenRules({ dice: "2d6", rollAgain: "doubles", finish: "bounce" }),
});

/**
 * Every option spelled out: `overrides`, or else the board's own, or else the default.
 * `ask` is left out unless it is in use, or must override a board that asks.
 */
export function rulesInForce(ofBoard: Partial<Rules> = {}, overrides: Partial<Rules> = {}): Rules {
  const rules = { ...defaultRules, ...frozenRules(ofBoard), ...frozenRules(overrides) };
  return Object.freeze(asksQuestions(rules) || asksQuestions(ofBoard) ? rules : withoutAsk(rules));
}

export function asksQuestions({ ask = "never" }: { readonly ask?: unknown }): boolean {
  return ask !== "never";
}

/** When a deck is asked: as the first of these that asks at all, or else at every roll. */
export function askWithDeck(...wishes: readonly Rules["ask"][]): NonNullable<Rules["ask"]> {
  return wishes.find((ask) => asksQuestions({ ask })) ?? "rolls";
}

export function withoutAsk<Some extends { readonly ask?: unknown }>({ ask, ...rules }: Some): Omit<Some, "ask"> {
  return rules;
}

/** A copy that nobody can change. An option that is `undefined` is left out, so it overrides nothing. */
export function frozenRules<const Some extends Partial<Rules>>(rules: Some): Some {
  const copy: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(rules)) {
    if (value !== undefined) copy[name] = Array.isArray(value) ? Object.freeze([...value]) : value;
  }
  return Object.freeze(copy) as Some;
}

/** The values of each option that has a fixed few. */
export const ruleChoices = {
  start: [0, 1],
  finish: ["exact", "reach", "bounce"],
  chain: [false, true],
  enterAt: ["roll", "first"],
  rollAgain: ["never", "highest", "doubles"],
  penalty: ["none", "void-roll", "void-turn", "restart"],
  capture: [false, true],
  playOn: [false, true],
  ask: ["never", "rolls", "jumps"],
} as const satisfies { [Name in keyof Rules]?: readonly Rules[Name][] };

export const ruleNames: readonly string[] = [...Object.keys(defaultRules), "ask"];

export function isRuleName(name: string): name is keyof Rules {
  return ruleNames.includes(name);
}
