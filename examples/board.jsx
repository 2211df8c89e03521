// The game of board.html, in React 19. Render <App /> anywhere.

import { useState } from "react";
import { Game } from "snakes-and-ladders-core";
import "snakes-and-ladders-core/element";

function newGame() {
  const game = new Game({ players: ["Asha", { name: "Ben", piece: "knight" }] });
  game.start();
  return game;
}

export default function App() {
  const [game] = useState(newGame);
  const roll = () => game.status === "in-progress" && !game.pending && game.roll();
  return (
    <>
      <button type="button" onClick={roll}>
        Roll
      </button>
      <ladders-board game={game} />
    </>
  );
}
