import { EliminationLog } from "./elimination-log.js";
import { Equations, FINISH_COLUMN } from "./equations.js";
import { edgeCount, type Graph } from "./graph.js";

const NO_COLUMN = -1;

/**
 * Solves x = cost + Px, where P holds the chances of going from node to node and x is 0 at the finish.
 *
 * Nodes are eliminated from the highest down, leaving each in terms of lower ones. A piece mostly moves up, so only
 * the few nodes that something leads down to, such as snakes' tails, ever need a column, and the equations stay short.
 *
 * Nothing is ever subtracted (Grassmann, Taksar and Heyman, 1985), so every figure keeps its digits however long
 * the game. The steps are logged: the same elimination then serves any cost, and run backwards it counts visits.
 */
export class Solver {
  readonly #equations: Equations;
  readonly #columnOf: number[];
  readonly #nodeOf: number[];
  readonly #columnValues: Float64Array;
  readonly #log: EliminationLog;

  constructor(graph: Graph, chances: Float64Array) {
    this.#nodeOf = nodesWithColumns(graph, chances);
    this.#columnOf = new Array(graph.nodes).fill(NO_COLUMN);
    for (const [column, node] of this.#nodeOf.entries()) this.#columnOf[node] = column;
    this.#columnValues = new Float64Array(this.#nodeOf.length);
    this.#equations = new Equations(graph.nodes, this.#nodeOf.length);
    this.#log = new EliminationLog(edgeCount(graph) + graph.nodes);

    let topColumn = this.#nodeOf.length - 1;
    for (let node = graph.nodes - 1; node >= 0; node--) {
      while (topColumn > FINISH_COLUMN && this.#nodeOf[topColumn]! > node) topColumn--;
      if (node >= graph.ruleset.rules.start && node !== graph.finish) this.#eliminate(graph, chances, node, topColumn);
    }
  }

  /** The multiplications that the elimination took. */
  get work(): number {
    return this.#equations.work;
  }

  get bytes(): number {
    return this.#equations.bytes + this.#log.bytes;
  }

  /** Turns the cost of one roll from each node into the cost of all rolls to the finish. It works in place. */
  solve(values: Float64Array): Float64Array {
    const { into, from, factor, length } = this.#log;
    for (let step = 0; step < length; step++) {
      const value = values[from[step]!]!;
      if (value === 0) continue;
      if (into[step] === from[step]) values[into[step]!] = factor[step]! * value;
      else values[into[step]!]! += factor[step]! * value;
    }
    for (let node = 0; node < values.length; node++) {
      values[node]! += this.#equations.weigh(node, this.#columnValues);
      if (this.#columnOf[node]! > FINISH_COLUMN) this.#columnValues[this.#columnOf[node]!] = values[node]!;
    }
    return values;
  }

  /** How many rolls a game makes from each node, on average. No node lies below the start, so the log alone gives this. */
  visits(start: number): Float64Array {
    const visits = new Float64Array(this.#columnOf.length);
    const log = this.#log;
    visits[start] = 1;
    for (let step = log.length - 1; step >= 0; step--) {
      const into = log.into[step]!;
      const from = log.from[step]!;
      if (visits[into] === 0) continue;
      const passed = log.factor[step]! * visits[into]!;
      visits[from] = into === from ? passed : visits[from]! + passed;
    }
    return visits;
  }

  /** Writes a node in terms of lower ones. Columns above `topColumn` belong to nodes that are already eliminated. */
  #eliminate({ firstEdge, to, finish }: Graph, chances: Float64Array, node: number, topColumn: number): void {
    const equations = this.#equations;
    const end = firstEdge[node + 1]!;
    for (let edge = firstEdge[node]!; edge < end; edge++) {
      if (chances[edge]! > 0 && equations.highestIn(to[edge]!) > topColumn) this.#refresh(to[edge]!, topColumn);
    }
    for (let edge = firstEdge[node]!; edge < end; edge++) {
      if (chances[edge] === 0) continue;
      if (to[edge]! > node && to[edge] !== finish) this.#substitute(node, to[edge]!, chances[edge]!);
      else equations.add(this.#columnOf[to[edge]!]!, chances[edge]!);
    }
    const comesBack = this.#columnOf[node] !== NO_COLUMN && equations.take(this.#columnOf[node]!) > 0;
    equations.store(node);
    if (!comesBack) return;

    // Sum the exits instead of taking 1 - stays: the subtraction loses every digit on long boards.
    const leaves = equations.normalise(node);
    // A square with no way out costs Infinity, and so does all that leads to it.
    this.#log.add(node, node, 1 / leaves);
  }

  /** Rewrites an old equation without the nodes eliminated since, once for all the squares that lead to it. */
  #refresh(node: number, topColumn: number): void {
    const equations = this.#equations;
    equations.addEquation(node, 1);
    // Highest first: an equation brings in only nodes below its own.
    for (let column = equations.highest; column > topColumn; column--) {
      const weight = equations.take(column);
      if (weight > 0) this.#substitute(node, this.#nodeOf[column]!, weight);
    }
    equations.store(node);
  }

  #substitute(node: number, other: number, factor: number): void {
    this.#equations.addEquation(other, factor);
    this.#log.add(node, other, factor);
  }
}

/** The finish, and then in rising order each node that an edge leads down or back to. */
function nodesWithColumns({ nodes, finish, firstEdge, to }: Graph, chances: Float64Array): number[] {
  const isLedDownTo = new Array<boolean>(nodes).fill(false);
  for (let node = 0; node < nodes; node++) {
    for (let edge = firstEdge[node]!; edge < firstEdge[node + 1]!; edge++) {
      if (to[edge]! <= node && chances[edge]! > 0) isLedDownTo[to[edge]!] = true;
    }
  }
  const columns = [finish];
  for (let node = 0; node < finish; node++) if (isLedDownTo[node]) columns.push(node);
  return columns;
}
