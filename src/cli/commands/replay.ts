import { QuizGame } from "../../questions/quiz-game.js";
import { openRecord } from "../files/record-file.js";
import { loadWithinJumpLimit } from "../jump-limit.js";
import { printGame, printView } from "../play/transcript.js";

export async function replay(file: string, { json }: { readonly json?: boolean }): Promise<void> {
  const { game, quiz } = await openRecord(file, loadWithinJumpLimit);
  (json ? printView : printGame)(new QuizGame(game, quiz));
}
