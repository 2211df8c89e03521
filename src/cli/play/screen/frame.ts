import type { Game } from "../../../engine/game/game.js";
import { terminal, texts } from "../../../text/en/index.js";
import { sanitize } from "../../output.js";
import { drawBoard, STYLES } from "../../terminal/board.js";
import { type Box, drawBox } from "../../terminal/box.js";
import type { Size } from "../../terminal/screen.js";
import type { Painter } from "../../terminal/style.js";
import { tokensFor } from "../../terminal/tokens.js";
import { fit, wrap } from "../../terminal/width.js";
import { namesOf } from "../status.js";

/** What one frame shows. During a move, `squares` lag behind the game's own. */
export interface FrameState {
  readonly squares: readonly number[];
  /** The seat that is playing, or has just won. */
  readonly seat: number;
  readonly targets: readonly number[];
  /** What has happened, newest last. */
  readonly messages: readonly string[];
  readonly prompt: string;
  readonly keys: string;
}

export interface CardState extends Omit<Box, "scroll"> {
  /** The answer so far, where one is to be typed. */
  readonly typed?: string;
  readonly keys: string;
}

const words = terminal.screen;

const NARROWEST_PANEL = 17;
const WIDEST_PANEL = 32;
const FEWEST_BOARD_LINES = 4;
const FEWEST_MESSAGE_LINES = 2;
const MOST_MESSAGE_LINES = 6;

/** Lays out the whole screen: board, players, messages and prompt. 100 squares fit 80 by 24. */
export function drawFrame(game: Game, state: FrameState, space: Size, paint: Painter): string[] {
  const top = drawBoardAndPanel(game, state, { ...space, height: space.height - FEWEST_MESSAGE_LINES - 2 }, paint);
  const prompt = wrap(state.prompt, space.width).slice(0, FEWEST_MESSAGE_LINES + 1);
  const messageLines = Math.min(MOST_MESSAGE_LINES, space.height - top.length - prompt.length - 1);
  const messages = [
    ...new Array<string>(MOST_MESSAGE_LINES).fill(""),
    ...state.messages.flatMap((item) => wrap(item, space.width)),
  ];
  return [
    ...top,
    ...messages.slice(messages.length - messageLines),
    ...prompt.map((line) => paint(line, { bold: true })),
    drawKeys(state.keys, space, paint),
  ];
}

/** A card in place of the messages. It takes the room that it needs, and the board shows the rows around the piece. */
export function drawCardFrame(
  game: Game,
  state: FrameState,
  card: CardState & Pick<Box, "scroll">,
  space: Size,
  paint: Painter,
): { lines: string[]; scroll: number } {
  const input = card.typed === undefined ? [] : wrap(`${terminal.question.yourAnswer} ${card.typed}▏`, space.width - 1);
  const bottom = [...input.slice(-2).map((line) => paint(line, { bold: true })), drawKeys(card.keys, space, paint)];
  const { lines, scroll } = drawBox(card, { ...space, height: space.height - bottom.length }, paint);
  const height = space.height - lines.length - bottom.length;
  const top = height < FEWEST_BOARD_LINES ? [] : drawBoardAndPanel(game, state, { ...space, height }, paint);
  return { lines: [...top, ...lines, ...bottom], scroll };
}

function drawKeys(keys: string, space: Size, paint: Painter): string {
  return paint(fit(keys, space.width - 1), { colour: 244 });
}

function drawBoardAndPanel(game: Game, state: FrameState, space: Size, paint: Painter): string[] {
  const tokens = tokensFor(game.players);
  const pieces = tokens.map((token, seat) => ({ token, square: state.squares[seat] ?? 0 }));
  const board = drawBoard(
    { board: game.board, pieces, targets: state.targets, focus: state.squares[state.seat] ?? 0 },
    { ...space, width: space.width - NARROWEST_PANEL - 1 },
    paint,
  );
  const height = Math.min(space.height, Math.max(board.lines.length, game.players.length + 6));
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, space.width - board.width - 1));
  const panel = drawPanel(game, state, { width, height }, paint);
  return Array.from(
    { length: height },
    (_, line) => `${board.lines[line] ?? " ".repeat(board.width)} ${panel[line] ?? ""}`,
  );
}

function drawPanel(game: Game, state: FrameState, { width, height }: Size, paint: Painter): string[] {
  const names = namesOf(game);
  const { ranking, board } = game;
  const players = tokensFor(game.players).map(({ letter, style }, seat) => {
    const square = state.squares[seat] ?? 0;
    const where =
      square === board.size ? texts.game.place(ranking.indexOf(seat) + 1) : square === 0 ? "-" : `${square}`;
    const isPlaying = seat === state.seat;
    const details = `${fit(names[seat] ?? "", width - 6 - where.length)} ${where}`;
    return `${isPlaying ? "▸" : " "}${paint(` ${letter} `, style)} ${paint(details, { bold: isPlaying })}`;
  });
  const title = ` ${paint(fit(sanitize(board.name ?? texts.title), width - 1), { bold: true })}`;
  const legend = [
    ` ${paint(" ▲ ", STYLES.ladder)} ${words.legend.ladder}`,
    ` ${paint(" ▼ ", STYLES.snake)} ${words.legend.snake}`,
    ...(["forward", "back"] as const)
      .filter((name) => board.squares.some(({ effect }) => effect === name))
      .map((name) => ` ${paint(` ${terminal.effectMarks[name]} `, STYLES.special)} ${words.legend[name]}`),
  ];
  if (players.length + legend.length + 3 <= height) return [title, "", ...players, "", ...legend];
  const first = Math.max(0, Math.min(players.length - height + 1, state.seat - 1));
  return [title, ...players.slice(first, first + height - 1)];
}
