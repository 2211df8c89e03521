import { resolve } from "node:path";
import { LaddersError } from "../../engine/common/errors.js";
import { QuizGame } from "../../questions/quiz-game.js";
import { refuseIfMisnamed } from "../files/extensions.js";
import { contentsOf, isStoppedForNow, writeRecord } from "../files/record-file.js";
import { stopAtJumpLimit } from "../jump-limit.js";
import { accuraciesInForce } from "../odds/accuracy.js";
import { warnIfEndless } from "../odds/endless-warning.js";
import { note, warn } from "../output.js";
import { Bot } from "../play/bot.js";
import { playInLineMode } from "../play/line-mode.js";
import { playRollList } from "../play/roll-list.js";
import { PlaySession } from "../play/session.js";
import { newGame, resumeGame, type SetupFlags } from "../play/setup/setup.js";
import { printGame, printView } from "../play/transcript.js";
import { UsageError } from "../usage-error.js";

export interface PlayFlags extends SetupFlags {
  readonly auto?: boolean;
  readonly rolls?: string;
  readonly save?: string;
  readonly resume?: string;
}

/** Who drives the game: the flags alone, lines of input, or keys on a full screen. */
type Mode = "unattended" | "line" | "screen";

export async function play(source: string | undefined, flags: PlayFlags): Promise<void> {
  const mode = modeOf(source, flags);
  checkSaveFile(flags, mode);
  const setup = await (flags.resume === undefined
    ? newGame(source, flags, mode === "screen")
    : resumeGame(flags.resume, source, flags));
  if (!setup) return;
  const { game, quiz, warnings = [] } = setup;
  const accuracies = accuraciesInForce(flags, game.players.length, game.rules) ?? undefined;
  if (game.status === "not-started") game.start();
  // A person goes on with a stopped game, as in the page. A script is told what the record says.
  if (mode !== "unattended" && !flags.json && isStoppedForNow(game.toRecord())) game.undo();
  stopAtJumpLimit(game);
  const endless = game.currentPlayer ? await warnIfEndless(game.board, game.rules, game.players, accuracies) : [];
  const [quizGame, bot] = [new QuizGame(game, quiz), new Bot(game, accuracies)];
  if (mode === "unattended") return playUnattended(quizGame, bot, flags);

  const session = new PlaySession(quizGame, bot, flags.save ?? flags.resume);
  if (flags.save !== undefined) session.save();
  if (mode === "line") await playInLineMode(session, flags.json ?? false);
  else await (await import("../play/screen/screen-mode.js")).playInScreenMode(session, [...warnings, ...endless]);
  if (flags.json) printView(quizGame);
  if (session.exitMessage) note(session.exitMessage);
}

function modeOf(source: string | undefined, flags: PlayFlags): Mode {
  const isDeckPiped = flags.deck?.includes("-");
  if (isDeckPiped && source === "-") throw new UsageError("Standard input can give the board or a deck, but not both.");
  const isInputTaken = source === "-" || flags.resume === "-" || isDeckPiped;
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

function playUnattended(quizGame: QuizGame, bot: Bot, { rolls, auto, save, json }: PlayFlags): void {
  const { game } = quizGame;
  // With a handler in place, Ctrl-C waits for the play and the save below, which never pause.
  if (save !== undefined) process.once("SIGINT", () => process.exit(130));
  if (rolls === undefined) while (game.status === "in-progress") bot.playRoll();
  else playRollList(quizGame, rolls, bot);
  if (rolls !== undefined && auto) warn("--rolls plays just those rolls, so --auto has no effect.");
  if (save !== undefined) writeRecord(save, game, quizGame.quiz);
  if (json) printView(quizGame);
  else printGame(quizGame);
}
