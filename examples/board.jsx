// The game of board.html, in React 19. Render <App /> anywhere.

import { useEffect, useState } from "react";
import { Game } from "snakes-and-ladders-core";
import "snakes-and-ladders-core/element";
import { describeMove } from "snakes-and-ladders-core/text";

function newGame() {
  const game = new Game({ players: ["Asha", { name: "Ben", piece: "knight" }] });
  game.start();
  return game;
}

export default function App() {
  const [game] = useState(newGame);
  const [message, setMessage] = useState("");
  useEffect(() => game.on("move", (move) => setMessage(describeMove(move, game.players))), [game]);
  const roll = () => game.status === "in-progress" && !game.pending && game.roll();
  return (
    <>
      <ladders-board game={game} />
      <button type="button" onClick={roll}>
        Roll
      </button>
      <p>{message}</p>
    </>
  );
}
