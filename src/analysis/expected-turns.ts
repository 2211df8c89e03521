import type { BoardData } from "../engine/board-data.js";
import { courseOf } from "../engine/course.js";
import { pieceCatalogue, pieceKindNamed } from "../engine/kinds.js";
import { Piece } from "../engine/piece.js";
import { pawn } from "../engine/pieces/pawn.js";
import { bracketedMean, isTangled } from "./bracket.js";
import { type Graph, graphOf } from "./graph.js";
import { analysisLimits } from "./limits.js";
import { checkedAnalysisOptions, type PieceOptions } from "./line-up.js";
import { evaluate, modelOf, unlessTooCostly } from "./model.js";
import { meanTurns } from "./moments.js";
import { anyWayHome } from "./policy.js";

/** The mean number of turns that one piece takes to finish, with best play. */
export function expectedTurns(board: BoardData, options: PieceOptions = {}): number {
  const { rules, effects, piece = pawn.name, pieces } = checkedAnalysisOptions(options);
  const course = courseOf(board, rules, effects);
  const kind = pieceKindNamed(piece, pieceCatalogue(pieces));
  // A pawn cannot steer clear of a trap, so a finite mean shows that there is none, and saves the search for one.
  const mean = kind === pawn ? unlessTooCostly(() => meanWithoutChoices(graphOf(course, kind))) : null;
  return mean !== null && mean <= analysisLimits.maxTurns ? mean : meanTurns(modelOf(Piece.on(course, kind)));
}

function meanWithoutChoices(graph: Graph): number {
  const chances = anyWayHome(graph);
  return (isTangled(graph) ? bracketedMean(graph, chances) : null) ?? meanTurns(evaluate(graph, chances, 0));
}
