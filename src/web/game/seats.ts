import type { Player } from "../../engine/data/player.js";
import type { Game } from "../../engine/game/game.js";
import type { Appearance } from "../ui/avatar.js";
import type { DisplayState } from "./playback/display-state.js";

/** The seats that bots play now. Online, a person's seat can be handed to one. */
export function botSeatsOf({ players }: Game, appearances: readonly Appearance[]): number[] {
  return players.filter(({ seat, bot }) => appearances[seat]?.isBot ?? bot).map(({ seat }) => seat);
}

/** A player's kind of piece, unless it is the usual pawn. */
export function leapingPieceOf({ piece }: Player): "knight" | "bishop" | undefined {
  return piece === "knight" || piece === "bishop" ? piece : undefined;
}

/** Online, this device's seat. Of several, it is the one that plays soonest. */
export function ownSeatOf(appearances: readonly Appearance[], display: DisplayState): number | undefined {
  const own = [...appearances.keys()].filter((seat) => appearances[seat]?.isYou);
  const playing = own.filter((seat) => !display.ranking.includes(seat));
  return playing.find((seat) => seat >= (display.seat ?? 0)) ?? playing[0] ?? own[0];
}

/** The seat that a scrolling board shows: whoever is moving, choosing or on a label, and in between this device's own. */
export function followedSeatOf(appearances: readonly Appearance[], display: DisplayState): number {
  const { seat, ranking, isBusy, pending, label } = display;
  const ownSeat = isBusy || pending || label ? undefined : ownSeatOf(appearances, display);
  return ownSeat ?? seat ?? ranking[0] ?? 0;
}
