import { cachedResults } from "../../engine/cache/cached-results.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { PieceKind } from "../../engine/pieces/piece-kind.js";
import type { Ruleset } from "../../engine/turn/ruleset.js";
import { beginTurn, goesOn, type RollResult, type Turn, turnKey } from "../../engine/turn/turn.js";
import { analysisLimits } from "../common/limits.js";
import { messages } from "../common/messages.js";

/**
 * Everything that can happen to a lone piece, found by asking the engine. No other file of the analysis knows how
 * a piece moves. What happens between seats is restated in exact/game-figures.ts and simulation/.
 *
 * Node n, up to `finish`, is a turn beginning on square n. Later nodes are turns in progress, by rising number of
 * rolls. An edge is one class of roll with one target; the edges of a roll that offers a choice lie side by side.
 */
export interface Graph {
  readonly ruleset: Ruleset;
  readonly nodes: number;
  readonly finish: number;
  /** The turns in progress, from node `finish + 1`, and the node of each by its key. */
  readonly midTurns: readonly Turn[];
  readonly midNodes: ReadonlyMap<number, number>;
  /** Node n's edges are those from `firstEdge[n]` up to `firstEdge[n + 1]`. */
  readonly firstEdge: readonly number[];
  readonly to: Int32Array;
  /** An index into the ruleset's classes of roll. */
  readonly roll: Int32Array;
  /** The square landed on, or 0. */
  readonly target: Int32Array;
  /** The turns used up: 0 if the turn goes on, 1 if it ends, 2 if the next is missed as well. */
  readonly turns: Int32Array;
  readonly hasChoices: boolean;
}

export function graphOf(ruleset: Ruleset, kind: PieceKind): Graph {
  const { board, rules, rollClasses } = ruleset;
  const finish = board.size;
  const midTurns: Turn[] = [];
  const midNodes = new Map<number, number>();
  const firstEdge = [0];
  const edges = new EdgeList(finish * rollClasses.length);
  const resultsOf = cachedResults(ruleset, kind);
  let hasChoices = false;

  const nodeAfter = ({ turn, next }: RollResult): number => {
    if (!goesOn(next)) return turn.square;
    const key = turnKey(ruleset, turn);
    if (!midNodes.has(key)) midNodes.set(key, finish + midTurns.push(turn));
    return midNodes.get(key)!;
  };

  for (let node = 0; node <= finish + midTurns.length; node++) {
    if (node >= rules.start && node !== finish) {
      const turn = node < finish ? beginTurn(node) : midTurns[node - finish - 1]!;
      for (let roll = 0; roll < rollClasses.length; roll++) {
        const results = resultsOf(turn, rollClasses[roll]!);
        hasChoices ||= results.length > 1;
        for (const result of results) edges.add(nodeAfter(result), roll, result.target ?? 0, turnsUsed(result));
      }
    }
    firstEdge.push(edges.length);
  }
  const { to, roll, target, turns } = edges;
  return {
    ruleset,
    nodes: firstEdge.length - 1,
    finish,
    midTurns,
    midNodes,
    firstEdge,
    to,
    roll,
    target,
    turns,
    hasChoices,
  };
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

function turnsUsed({ next }: RollResult): number {
  if (goesOn(next)) return 0;
  return next === "skip" ? 2 : 1;
}

/** Four columns of whole numbers in one buffer, which grows as needed. */
class EdgeList {
  length = 0;
  to: Int32Array;
  roll: Int32Array;
  target: Int32Array;
  turns: Int32Array;

  constructor(capacity: number) {
    [this.to, this.roll, this.target, this.turns] = columnsFor(capacity);
  }

  add(to: number, roll: number, target: number, turns: number): void {
    if (this.length === this.to.length) this.#grow();
    this.to[this.length] = to;
    this.roll[this.length] = roll;
    this.target[this.length] = target;
    this.turns[this.length++] = turns;
  }

  #grow(): void {
    const old = [this.to, this.roll, this.target, this.turns];
    const grown = columnsFor(Math.max(this.length + 1, Math.min(2 * this.length, analysisLimits.maxEdges)));
    for (const [index, column] of grown.entries()) column.set(old[index]!);
    [this.to, this.roll, this.target, this.turns] = grown;
  }
}

function columnsFor(capacity: number): [Int32Array, Int32Array, Int32Array, Int32Array] {
  if (capacity > analysisLimits.maxEdges)
    throw new LaddersError("limit", messages.tooManyMoves({ most: analysisLimits.maxEdges }));
  const buffer = new ArrayBuffer(16 * capacity);
  const column = (index: number): Int32Array => new Int32Array(buffer, 4 * capacity * index, capacity);
  return [column(0), column(1), column(2), column(3)];
}
