import type { BoardData } from "../../engine/data/board-data.js";
import { asksQuestions } from "../../engine/data/rules.js";
import { pawn } from "../../engine/pieces/pawn.js";
import { pieceRulesOf } from "../../engine/validation/check-piece.js";
import { rulesetOf } from "../../engine/validation/check-ruleset.js";
import { pieceCatalogue, pieceKindNamed } from "../../engine/validation/kinds.js";
import { loneAccuracy } from "../common/accuracy.js";
import { analysisLimits, unlessTooCostly } from "../common/limits.js";
import { checkedAnalysisOptions, type PieceOptions } from "../common/options.js";
import { boundedMean, hasManyLongSnakes } from "../exact/bounded-mean.js";
import { type Graph, graphOf } from "../model/graph.js";
import { evaluate, modelOf } from "../model/model.js";
import { meanTurns } from "../model/moments.js";
import { initialPolicy } from "../model/policy.js";

/** The mean number of turns that one piece takes to finish, with best play. */
export function expectedTurns(board: BoardData, options: PieceOptions = {}): number {
  const { rules, effects, piece = pawn.name, pieces } = checkedAnalysisOptions(options);
  const ruleset = rulesetOf(board, rules, effects);
  const kind = pieceKindNamed(piece, pieceCatalogue(pieces));
  const accuracy = loneAccuracy(options);
  // A pawn has no choices, so a finite mean proves that it cannot get stuck. That saves the engine's search for traps,
  // except with questions: right answers alone must then be able to finish, and a mean does not show that.
  if (asksQuestions(ruleset.rules)) pieceRulesOf(ruleset, kind);
  const mean = kind === pawn ? unlessTooCostly(() => meanWithoutChoices(graphOf(ruleset, kind, accuracy))) : null;
  return mean !== null && mean <= analysisLimits.maxTurns
    ? mean
    : meanTurns(modelOf(pieceRulesOf(ruleset, kind), accuracy));
}

function meanWithoutChoices(graph: Graph): number {
  const chances = initialPolicy(graph);
  return (hasManyLongSnakes(graph) ? boundedMean(graph, chances) : null) ?? meanTurns(evaluate(graph, chances, 0));
}
