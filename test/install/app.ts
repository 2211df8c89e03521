// A program that embeds the package. It is type-checked, run and bundled where the package has been installed.

import {
  analyze,
  bestPlay,
  drawSecret,
  Game,
  type GameRecord,
  type Move,
  type PieceKind,
  provableDice,
  verifyRecord,
} from "snakes-and-ladders";
import { readBoard } from "snakes-and-ladders/formats";

const climber: PieceKind = {
  name: "climber",
  leaps: ({ board, square, total }) => (total === 1 ? board.squaresAround(square, [[1, 0]]) : []),
};
const pieces = [climber];
const { board } = readBoard("from,to\n3,22\n27,9", { size: 30 });
const players = [{ name: "Asha", piece: "climber" }, { name: "Ben" }];

const { commitment, secret } = drawSecret();
const entropy = ["asha", "ben"];
const game = new Game({ board, players, pieces, dice: provableDice(secret, entropy) });
const moves: Move[] = [];
game.on("move", (move) => moves.push(move));
game.playToEnd(bestPlay);

const record: GameRecord = { ...game.toRecord(), proof: { commitment, secret, entropy } };
const proven = verifyRecord(record, { commitment, pieces });

// @ts-expect-error This fails to fail if the types were lost, and everything is `any`.
export const misuse = (): Game => new Game({ rules: { finish: "sideways" } });

console.log(
  JSON.stringify({
    winningSquare: moves.at(-1)?.to,
    isProven: proven.winner?.seat === game.winner?.seat,
    climberIsFavourite: (analyze(board, { players, pieces }).winChances?.[0] ?? 0) > 0.5,
  }),
);
