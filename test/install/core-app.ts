// A program that uses every part of the core package. It is type-checked and run where that has been installed.

import { type BoardData, Game, type Move } from "snakes-and-ladders-core";
import { renderBoard } from "snakes-and-ladders-core/art";
import "snakes-and-ladders-core/element";
import { readLink, writeLink } from "snakes-and-ladders-core/link";
import { describeMove, describeRules, type Language } from "snakes-and-ladders-core/text";
import de from "snakes-and-ladders-core/text/de";

const plain: BoardData = { size: 20, jumps: [{ from: 3, to: 12 }] };
const { board } = readLink(writeLink(plain, { url: "https://example.com/" }));
const game = new Game({ board, players: ["Asha", "Ben"] });
game.start();
const move: Move = JSON.parse(JSON.stringify(game.roll([3])));

// @ts-expect-error A language can only be imported.
export const madeUp: Language = { locale: "it", direction: "ltr" };

export function show(): void {
  document.body.appendChild(document.createElement("ladders-board")).game = game;
}

console.log(
  JSON.stringify({
    move: describeMove(move, game.players),
    picture: renderBoard(board, { pieces: game.squares }).slice(0, 4),
    firstRule: describeRules(board, { language: de })[0],
  }),
);
