import type { Game } from "../../engine/game/game.js";
import { harmless } from "../output.js";
import { drawBoard, INKS, type Room } from "../terminal/board.js";
import type { Paint } from "../terminal/style.js";
import { tokensFor } from "../terminal/tokens.js";
import { fit, wrap } from "../terminal/width.js";
import { namesOf, ordinal } from "./status.js";

/** One moment on the screen. During a move, `squares` lag behind the game's own. */
export interface Moment {
  readonly squares: readonly number[];
  /** The seat that is playing, or has just won. */
  readonly seat: number;
  readonly targets: readonly number[];
  /** What has happened, newest last. */
  readonly news: readonly string[];
  readonly prompt: string;
  readonly keys: string;
}

const NARROWEST_PANEL = 17;
const WIDEST_PANEL = 32;
const FEWEST_NEWS_LINES = 2;
const MOST_NEWS_LINES = 6;

/** Lays out the whole screen: board, players, news and prompt. 100 squares fit 80 by 24. */
export function drawFrame(game: Game, moment: Moment, room: Room, paint: Paint): string[] {
  const tokens = tokensFor(game.players);
  const pieces = tokens.map((token, seat) => ({ token, square: moment.squares[seat] ?? 0 }));
  const board = drawBoard(
    { board: game.board, pieces, targets: moment.targets, focus: moment.squares[moment.seat] ?? 0 },
    { width: room.width - NARROWEST_PANEL - 1, height: room.height - FEWEST_NEWS_LINES - 2 },
    paint,
  );
  const height = Math.min(room.height - FEWEST_NEWS_LINES - 2, Math.max(board.lines.length, game.players.length + 6));
  const width = Math.max(NARROWEST_PANEL, Math.min(WIDEST_PANEL, room.width - board.width - 1));
  const panel = drawPanel(game, moment, { width, height }, paint);
  const top = Array.from(
    { length: height },
    (_, line) => `${board.lines[line] ?? " ".repeat(board.width)} ${panel[line] ?? ""}`,
  );

  const prompt = wrap(moment.prompt, room.width).slice(0, FEWEST_NEWS_LINES + 1);
  const newsLines = Math.min(MOST_NEWS_LINES, room.height - height - prompt.length - 1);
  const news = [
    ...new Array<string>(MOST_NEWS_LINES).fill(""),
    ...moment.news.flatMap((item) => wrap(item, room.width)),
  ];
  return [
    ...top,
    ...news.slice(news.length - newsLines),
    ...prompt.map((line) => paint(line, { bold: true })),
    paint(fit(moment.keys, room.width - 1), { text: 244 }),
  ];
}

function drawPanel(game: Game, moment: Moment, { width, height }: Room, paint: Paint): string[] {
  const names = namesOf(game);
  const { ranking, board } = game;
  const players = tokensFor(game.players).map(({ letter, ink }, seat) => {
    const square = moment.squares[seat] ?? 0;
    const where = square === board.size ? ordinal(ranking.indexOf(seat) + 1) : square === 0 ? "-" : `${square}`;
    const isPlaying = seat === moment.seat;
    const details = `${fit(names[seat] ?? "", width - 6 - where.length)} ${where}`;
    return `${isPlaying ? "▸" : " "}${paint(` ${letter} `, ink)} ${paint(details, { bold: isPlaying })}`;
  });
  const title = ` ${paint(fit(harmless(board.name ?? "Snakes & Ladders"), width - 1), { bold: true })}`;
  const legend = [` ${paint(" ▲ ", INKS.ladder)} ladder up`, ` ${paint(" ▼ ", INKS.snake)} snake down`];
  if (players.length + 5 <= height) return [title, "", ...players, "", ...legend];
  const first = Math.max(0, Math.min(players.length - height + 1, moment.seat - 1));
  return [title, ...players.slice(first, first + height - 1)];
}
