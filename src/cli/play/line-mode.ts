import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { LaddersError } from "../../engine/common/errors.js";
import type { Move } from "../../engine/turn/move.js";
import type { Prompt } from "../../questions/dealing.js";
import { type Answer, comparable } from "../../questions/marking.js";
import type { MarkedAnswer } from "../../questions/quiz-game.js";
import { terminal, texts } from "../../text/en/index.js";
import { note, print, warn } from "../output.js";
import { markingLines, oneLine, optionKeys, plainLines, promptIn, questionLines, stakeIn } from "./card.js";
import type { PlaySession } from "./session.js";
import { namesOf, narratorFor, positions, targetLabels } from "./status.js";
import { printEnding } from "./transcript.js";

const words = terminal.lines;
export const BOARD_FROM_INPUT = 'To read a board from standard input, use "ladders play -".';
/** Each save writes the whole game, and bots alone may play 100,000 rolls. */
const BOTS_ROLLS_PER_SAVE = 2000;
/** The slash tells a command from a typed answer, which may be any letter. Elsewhere it is optional. */
const COMMAND = /^\/?([oursq])$/;

/** Plays with one command a line and no screen: for pipes, plain terminals and screen readers. */
export async function playInLineMode(session: PlaySession, isQuiet: boolean): Promise<void> {
  const mode = new LineMode(session, isQuiet ? () => {} : print);
  const input = createInterface({ input: process.stdin });
  await mode.run(input[Symbol.asyncIterator]());
  input.close();
  process.stdin.destroy();
  if (!isQuiet) printEnding(session.quizGame);
}

class LineMode {
  readonly #session: PlaySession;
  readonly #say: (...lines: string[]) => void;
  readonly #narrate: (move: Move) => string;
  #hasShownHelp = false;
  #hasQuit = false;

  constructor(session: PlaySession, say: (...lines: string[]) => void) {
    this.#session = session;
    this.#say = say;
    this.#narrate = narratorFor(session.game);
  }

  async run(lines: AsyncIterator<string>): Promise<void> {
    const session = this.#session;
    if (process.stdin.isTTY) note(words.help);
    while (session.game.currentPlayer && !this.#hasQuit) {
      if (session.isBotsTurn) {
        this.#report(...session.playForBots(BOTS_ROLLS_PER_SAVE));
        await setImmediate();
        continue;
      }
      this.#sayWhatIsDue();
      const line = await lines.next();
      if (line.done) return note(words.inputEnded);
      try {
        this.#onLine(line.value.trim());
      } catch (error) {
        if (!(error instanceof LaddersError)) throw error;
        warn(error.message);
      }
    }
  }

  #sayWhatIsDue(): void {
    const { game, quizGame } = this.#session;
    const name = namesOf(game)[game.currentPlayer?.seat ?? 0] ?? "";
    if (game.question) {
      const prompt = promptIn(quizGame);
      this.#say(stakeIn(quizGame), ...plainLines(questionLines(prompt)), words.howToAnswer[prompt.kind]);
    } else if (game.pending) {
      this.#say(`${texts.moves.rolled(name, game.pending.dice)} ${words.landOn(targetLabels(game))}`);
    } else if (process.stdin.isTTY) note(terminal.toRoll(name));
  }

  #onLine(line: string): void {
    const session = this.#session;
    const given = session.isQuestionDue ? answerIn(line, promptIn(session.quizGame)) : undefined;
    const [, command] = COMMAND.exec(line.toLowerCase()) ?? [];
    if (given !== undefined) this.#reportMarking(session.answer(given));
    else if (command) this.#runCommand(command);
    else if (session.isQuestionDue) note(words.notAnAnswer);
    else if (line === "") this.#report(session.roll());
    else if (/^\d+$/.test(line)) this.#report(session.choose(Number(line)));
    else if (process.stdin.isTTY) note(words.help);
    else if (!this.#hasShownHelp) {
      this.#hasShownHelp = true;
      note(`${words.help} ${BOARD_FROM_INPUT}`);
    }
  }

  #runCommand(command: string): void {
    const session = this.#session;
    if (command === "q") this.#hasQuit = true;
    else if (command === "s") note(words.savedIn(session.save()));
    else if (command === "r") this.#say(session.redo() ? positions(session.game).join(" ") : terminal.nothingToRedo);
    else if (command === "u") {
      const undone = session.undo();
      this.#say(undone ? [undone, ...positions(session.game)].join(" ") : terminal.nothingToUndo);
    } else {
      const marked = session.overrule();
      this.#say(marked ? words.overruled(marked.marking.right) : words.nothingToOverrule);
      if (marked) this.#report(session.game.moves[marked.roll]);
    }
  }

  #reportMarking(marked: MarkedAnswer): void {
    const move = this.#session.game.moves[marked.roll];
    const [verdict = "", ...details] = plainLines(markingLines(marked));
    // A move's narration has the verdict in it.
    if (move) this.#report(move);
    else this.#say(verdict);
    if (details.length > 0) this.#say(...details);
    if (!marked.marking.right && marked.due?.prompt.kind === "typed") this.#say(words.mayOverrule);
  }

  #report(...moves: (Move | null | undefined)[]): void {
    for (const move of moves) if (move) this.#say(this.#narrate(move));
    if (this.#session.saveError) warn(this.#session.saveError);
  }
}

/** The answer that a line gives, if it is one. An option is picked by its key, or by its text. */
function answerIn(line: string, prompt: Prompt): Answer | undefined {
  const { kind, options = [] } = prompt;
  const lowerCase = line.toLowerCase();
  if (kind === "typed") return line === "" || (line.startsWith("/") && COMMAND.test(lowerCase)) ? undefined : line;
  if (kind === "open") return /^(y|yes|n|no)$/.test(lowerCase) ? lowerCase.startsWith("y") : undefined;
  const exact = options.find((option) => oneLine(option) === line);
  const [alike, another] = options.filter((option) => comparable(option) === comparable(line));
  return options[optionKeys(prompt).indexOf(lowerCase)] ?? exact ?? (another ? undefined : alike);
}
