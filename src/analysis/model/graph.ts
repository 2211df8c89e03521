import { cachedResults } from "../../engine/cache/cached-results.js";
import type { PieceKind } from "../../engine/pieces/piece-kind.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { beginTurn, goesOn, type RollResult, type Turn, turnKey } from "../../engine/turn/turn.js";
import { EdgeList } from "./edge-list.js";
import { type Outcome, outcomeIndex, outcomesOf } from "./outcomes.js";

/**
 * Everything that can happen to a lone piece, found by asking the engine. No other file of the analysis knows how
 * a piece moves. What happens between seats is restated in exact/game-figures.ts and simulation/.
 *
 * Node n, up to `finish`, is a turn beginning on square n. Later nodes are turns in progress, by rising number of
 * rolls. An edge is one outcome with one target; the edges of an outcome that offers a choice lie side by side.
 */
export interface Graph {
  readonly ruleset: Ruleset;
  readonly accuracy: number;
  readonly outcomes: readonly Outcome[];
  readonly nodes: number;
  readonly finish: number;
  /** The turns in progress, from node `finish + 1`, and the node of each by its key. */
  readonly midTurns: readonly Turn[];
  readonly midNodes: ReadonlyMap<number, number>;
  /** Node n's edges are those from `firstEdge[n]` up to `firstEdge[n + 1]`. */
  readonly firstEdge: readonly number[];
  readonly to: Int32Array;
  /** An index into `outcomes`. */
  readonly outcome: Int32Array;
  /** The square landed on, or 0. */
  readonly target: Int32Array;
  /** The turns used up: 0 if the turn goes on, 1 if it ends, and 1 more for each turn that is then missed. */
  readonly turns: Int32Array;
  /** The most turns that any edge uses up. */
  readonly mostTurns: number;
  readonly hasChoices: boolean;
  readonly hasQuestions: boolean;
}

export function graphOf(ruleset: Ruleset, kind: PieceKind, accuracy: number): Graph {
  const { board, rules, rollClasses } = ruleset;
  const finish = board.size;
  const midTurns: Turn[] = [];
  const midNodes = new Map<number, number>();
  const firstEdge = [0];
  const edges = new EdgeList(finish * rollClasses.length);
  const resultsOf = cachedResults(ruleset, kind);
  let mostTurns = 1;
  let hasChoices = false;
  let hasQuestions = false;

  const nodeAfter = ({ turn, next }: RollResult): number => {
    if (!goesOn(next)) return turn.square;
    const key = turnKey(ruleset, turn);
    if (!midNodes.has(key)) midNodes.set(key, finish + midTurns.push(turn));
    return midNodes.get(key)!;
  };

  const addEdges = (outcome: number, results: readonly RollResult[]): void => {
    hasChoices ||= results.length > 1;
    for (let index = 0; index < results.length; index++) {
      const result = results[index]!;
      const turns = turnsUsed(result);
      if (turns > mostTurns) mostTurns = turns;
      edges.add(nodeAfter(result), outcome, result.target ?? 0, turns);
    }
  };

  for (let node = 0; node <= finish + midTurns.length; node++) {
    if (node >= rules.start && node !== finish) {
      const turn = node < finish ? beginTurn(node) : midTurns[node - finish - 1]!;
      for (let rollClass = 0; rollClass < rollClasses.length; rollClass++) {
        const roll = rollClasses[rollClass]!;
        const results = resultsOf(turn, roll, true);
        const { asked } = results[0]!;
        addEdges(outcomeIndex(rollClass, asked ? true : undefined), results);
        if (asked) addEdges(outcomeIndex(rollClass, false), resultsOf(turn, roll, false));
        hasQuestions ||= asked;
      }
    }
    firstEdge.push(edges.length);
  }
  const { to, outcome, target, turns } = edges;
  return {
    ruleset,
    accuracy,
    outcomes: outcomesOf(ruleset, accuracy),
    nodes: firstEdge.length - 1,
    finish,
    midTurns,
    midNodes,
    firstEdge,
    to,
    outcome,
    target,
    turns,
    mostTurns,
    hasChoices,
    hasQuestions,
  };
}

export function outcomeOf({ outcomes, outcome }: Graph, edge: number): Outcome {
  return outcomes[outcome[edge]!]!;
}

export function nodeOf({ ruleset, midNodes }: Graph, turn: Turn): number {
  return turn.rolls === 0 ? turn.square : midNodes.get(turnKey(ruleset, turn))!;
}

export function squareOf({ finish, midTurns }: Graph, node: number): number {
  return node <= finish ? node : midTurns[node - finish - 1]!.square;
}

export function edgeCount({ firstEdge, nodes }: Graph): number {
  return firstEdge[nodes]!;
}

function turnsUsed({ next, turnsToMiss }: RollResult): number {
  return goesOn(next) ? 0 : 1 + turnsToMiss;
}
