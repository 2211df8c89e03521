import { LaddersError } from "../../engine/common/errors.js";

/**
 * What the analysis will attempt. "Work", here and throughout the analysis, is a count of multiplications.
 * It is counted, never timed, so the same job is refused on every machine or none.
 */
export const analysisLimits = {
  /** States of a turn × classes of roll × answers × targets. */
  maxEdges: 4_000_000,
  /** Multiplications in solving one board for one piece, and the weights and steps kept from them. */
  maxSolveWork: 1_500_000_000,
  maxSolveEntries: 16_000_000,
  maxSolveSteps: 6_000_000,
  /** For a game with several kinds of piece or accuracies: the multiplications in solving them all, and the memory that is kept. */
  maxMixedKindsWork: 4_500_000_000,
  maxMixedKindsBytes: 450_000_000,
  /** Beyond this, the variance no longer fits in a floating-point number. */
  maxTurns: 1e150,
  /** Edges × turns, and turns, in tabulating a distribution. Past these, figures that need one are null. */
  maxTabulationWork: 1_000_000_000,
  maxTabulatedTurns: 1_000_000,
  /** States of a turn × bits in one throw, for an exact fraction: about 1,000 states with one six-sided die. */
  maxFractionBits: 2_600,
  /** Multiplications of 64-bit words, for an exact fraction. */
  maxFractionWork: 1_000_000_000,
  /** Games × rolls in a game, for a simulation. */
  maxSimulatedRolls: 1e12,
} as const;

/** Runs a job, and returns null if it is refused for being past a limit. */
export function unlessTooCostly<Result>(job: () => Result): Result | null {
  try {
    return job();
  } catch (error) {
    if (error instanceof LaddersError && error.code === "limit") return null;
    throw error;
  }
}
