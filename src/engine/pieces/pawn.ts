import type { PieceKind } from "./piece-kind.js";

/** The piece of the classic game: it only walks. */
export const pawn: PieceKind = { name: "pawn", leaps: () => [] };
