// A kind word under the name of a player who did not win. Each speaks of the game and not of the player, so that it
// needs no gender, and suits whoever reads it.

import { count } from "./grammar.js";

export const praise = {
  allRight: "Every answer was right!",
  finished: "All the way to the finish!",
  close: (squares: number) => `The finish was only ${count(squares, "square", "squares")} away!`,
  longestLadder: (squares: number) => `The longest climb of the game: ${count(squares, "square", "squares")}!`,
  keptGoing: (snakes: number) => `${count(snakes, "snake", "snakes")}, and no giving up!`,
  rightAnswers: (answers: number) => `${count(answers, "right answer", "right answers")}. Well done!`,
  ladders: (ladders: number) => `${count(ladders, "ladder", "ladders")} in one game!`,
  noSnakes: "Not one snake the whole way!",
  journey: (steps: number) => `What a journey: ${count(steps, "step", "steps")}!`,
  thanks: "Thank you for playing!",
};
