import type { Game } from "../../engine/game/game.js";
import type { Appearance } from "../ui/avatar.js";

/** For a dialog that shows something about a game. */
export interface GameDialogProps {
  readonly game: Game;
  readonly appearances: readonly Appearance[];
  onClose(): void;
}
