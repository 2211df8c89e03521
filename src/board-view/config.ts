import type { Scene } from "../art/index.js";
import type { BoardData } from "../engine/data/board-data.js";
import type { PieceAppearance } from "./piece-layer.js";
import type { Target } from "./targets.js";
import type { Timing } from "./timeline-player.js";

/** All that can change while a view lives. Lists of pieces and squares are by seat. */
export interface Settings extends Timing {
  /** The board as SVG markup, from the art's `drawBoard`. It is inserted as it is. */
  readonly drawing: string;
  /** The one in which `drawing` is drawn. Pieces follow its paths, and its jumps react to them. */
  readonly scene: Scene | undefined;
  /** The accessible names of the whole view and of the drawing. */
  readonly label: string;
  readonly drawingLabel: string;
  readonly pieces: readonly PieceAppearance[];
  readonly squares: readonly number[];
  /** Its piece pulses. */
  readonly activeSeat: number | null;
  /** A board that scrolls keeps this seat's piece in sight, unless a move is showing another. */
  readonly followedSeat: number;
  readonly targets: readonly Target[];
  /** Without it the targets are shown, but cannot be pressed. */
  readonly onChoose: ((square: number) => void) | undefined;
}

export interface Config extends Partial<Settings> {
  readonly board: BoardData;
}

export const DEFAULT_SETTINGS: Settings = {
  drawing: "",
  scene: undefined,
  label: "",
  drawingLabel: "",
  pieces: [],
  squares: [],
  activeSeat: null,
  followedSeat: 0,
  targets: [],
  onChoose: undefined,
  pace: 1,
  reducedMotion: false,
};
