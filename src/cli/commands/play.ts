import { fstatSync } from "node:fs";
import { resolve } from "node:path";
import { bestPlay } from "../../analysis/odds/live.js";
import { LaddersError } from "../../engine/common/errors.js";
import type { PlayerData } from "../../engine/data/player.js";
import { seededDice } from "../../engine/dice/seeded.js";
import { Game, type GameOptions } from "../../engine/game/game.js";
import { checkBoard } from "../../engine/validation/check-board.js";
import { refuseIfMisnamed } from "../files/extensions.js";
import { loadBoard } from "../files/load-board.js";
import { contentsOf, openRecord, writeRecord } from "../files/record-file.js";
import { stopAtJumpLimit } from "../jump-limit.js";
import { warnIfEndless } from "../odds/endless-warning.js";
import { type BoardFlags, rulesFrom } from "../options.js";
import { note, printJson, warn } from "../output.js";
import { BOARD_FROM_INPUT, playInLineMode } from "../play/line-mode.js";
import { playRollList } from "../play/roll-list.js";
import { PlaySession } from "../play/session.js";
import { printGame } from "../play/transcript.js";
import { bots, refuseIfNobody, seatsFrom } from "../players.js";
import { UsageError } from "../usage-error.js";

export interface PlayFlags extends BoardFlags {
  readonly players?: string;
  readonly bots?: number;
  readonly auto?: boolean;
  readonly seed?: string;
  readonly minutes?: number;
  readonly secondsPerRoll?: number;
  readonly rolls?: string;
  readonly save?: string;
  readonly resume?: string;
}

/** Who drives the game: the flags alone, lines of input, or keys on a full screen. */
type Mode = "unattended" | "line" | "screen";

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const mode = modeOf(source, flags);
  checkSaveFile(flags, mode);
  const game = await (flags.resume === undefined
    ? newGame(source, flags, mode)
    : resumeGame(flags.resume, source, flags));
  if (!game) return;
  if (game.status === "not-started") game.start();
  stopAtJumpLimit(game);
  const warnings = game.status === "finished" ? [] : await warnIfEndless(game.board, game.rules, game.players);
  if (mode === "unattended") return playUnattended(game, flags);

  const session = new PlaySession(game, bestPlay, flags.save ?? flags.resume);
  if (flags.save !== undefined) session.save();
  if (mode === "screen") await (await import("../play/screen-mode.js")).playInScreenMode(session, warnings);
  else await playInLineMode(session, flags.json ?? false);
  if (flags.json) printJson(game.view());
  if (session.exitMessage) note(session.exitMessage);
}

function modeOf(source: string | undefined, flags: PlayFlags): Mode {
  const isInputTaken = source === "-" || flags.resume === "-";
  if (flags.auto || flags.rolls !== undefined || isInputTaken) return "unattended";
  const hasScreen = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  return hasScreen && !flags.json ? "screen" : "line";
}

function checkSaveFile({ save, resume }: PlayFlags, mode: Mode): void {
  if (save === undefined || (resume !== undefined && resolve(save) === resolve(resume))) return;
  refuseIfMisnamed(save, "JSON", "End a saved game's name in .json.");
  const contents = contentsOf(save);
  if (contents === "something else") {
    throw new LaddersError("file", `"${save}" is not a saved game, so it was left alone. Save under another name.`);
  }
  // A person may repeat yesterday's command by mistake, and lose their game. A script is trusted to overwrite it.
  if (contents === "unfinished game" && mode !== "unattended") {
    throw new LaddersError("file", `"${save}" holds an unfinished game. Use --resume, or save under another name.`);
  }
}

async function newGame(source: string | undefined, flags: PlayFlags, mode: Mode): Promise<Game | undefined> {
  const { minutes, secondsPerRoll, size, seed } = flags;
  if (minutes !== undefined && source !== undefined)
    throw new UsageError("--minutes makes a new board. Leave the board out.");
  const loaded = minutes === undefined ? await loadBoard(source, flags) : undefined;
  // Someone who redirects a file to standard input probably means it as the board, which needs "-".
  if (loaded && source === undefined && fstatSync(0).isFile())
    warn(`No board was named, so this is classic. ${BOARD_FROM_INPUT}`);
  const named = loaded?.players ?? [];
  const rules = rulesFrom(flags);
  let players: PlayerData[] | undefined;
  if (mode === "screen" && flags.players === undefined && flags.bots === undefined && named.length === 0) {
    // Nobody should type in their names only to hear that the board is refused.
    if (loaded) checkBoard(loaded.board, { rules });
    players = await (await import("../play/ask-players.js")).askPlayers();
    if (!players) return undefined;
  }
  players ??= [...seatsFrom(flags.players, named, flags.bots ? 1 : 2), ...bots(flags.bots ?? 0)];
  refuseIfNobody(players.length);
  const board =
    loaded?.board ??
    (await import("../../analysis/generation/generate.js")).generateBoard({
      minutes,
      secondsPerRoll,
      size,
      seed,
      rules,
      players,
    });
  return new Game({ board, rules, players, ...diceFrom(flags) });
}

async function resumeGame(file: string, source: string | undefined, flags: PlayFlags): Promise<Game> {
  const setupFlags = [
    source,
    flags.minutes,
    flags.size,
    flags.players,
    flags.bots,
    flags.rules,
    ...Object.values(rulesFrom(flags)),
  ];
  if (setupFlags.some((given) => given !== undefined)) {
    throw new UsageError("A saved game keeps its own board, rules and players. Leave those out with --resume.");
  }
  return openRecord(file, (record) => Game.fromRecord(record, diceFrom(flags)));
}

function diceFrom({ seed }: PlayFlags): Pick<GameOptions, "dice"> {
  return { dice: seed === undefined ? undefined : seededDice(seed) };
}

function playUnattended(game: Game, { rolls, auto, save, json = false }: PlayFlags): void {
  // With a handler in place, Ctrl-C waits for the play and the save below, which never pause.
  if (save !== undefined) process.once("SIGINT", () => process.exit(130));
  if (rolls === undefined) game.playToEnd(bestPlay);
  else playRollList(game, rolls, bestPlay);
  if (rolls !== undefined && auto) warn("--rolls plays just those rolls, so --auto has no effect.");
  if (save !== undefined) writeRecord(save, game);
  printGame(game, json);
}
