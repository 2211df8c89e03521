import { Board, type BoardData, boards, Game, seededDice } from "snakes-and-ladders";
import { playOnBoardgameIo } from "./boardgame-io.js";
import { judge, median, race, ratio, report } from "./measure.js";

let seed = 0;

/** Sets up a two-player game and plays it, to its end or to `mostRolls`. Returns the rolls made. */
function play(board: BoardData, mostRolls = Number.POSITIVE_INFINITY, kept?: Game[]): number {
  const game = new Game({ board, players: ["Asha", "Ben"], dice: seededDice(seed++) });
  kept?.push(game);
  game.start();
  let rolls = 0;
  for (; game.status !== "finished" && rolls < mostRolls; rolls++) game.roll();
  return rolls;
}

/** As many rolls as the long game, and as much history held, so that only the length of each game differs. */
function playThousandShortGames(): number {
  const kept: Game[] = [];
  let rolls = 0;
  while (kept.length < 1000) rolls += play(endless, 100, kept);
  return rolls;
}

/** The classic board a hundred times over, so that jumps are as dense as on the original. */
const large = Board.from({
  size: 10_000,
  jumps: Array.from({ length: 100 }, (_, copy) =>
    boards.classic.jumps.map(({ from, to }) => ({ from: from + 100 * copy, to: to + 100 * copy })),
  ).flat(),
});

/** Five snakes in every six squares of the top half: a board that can be finished, but not in 100,000 rolls. */
const endless = Board.from({
  size: 100,
  jumps: Array.from({ length: 50 }, (_, step) => ({ from: 50 + step, to: 1 })).filter(({ from }) => from % 6 !== 0),
});

export function benchEngine(): void {
  console.log("Whole two-player games on the classic board, set-up included");
  const peers = race({ ours: () => play(boards.classic), theirs: () => playOnBoardgameIo(seed++) });
  report("Game, with seeded dice", median(peers.ours), "moves/s");
  report("boardgame.io's reducer", median(peers.theirs), "moves/s");
  judge("ratio", ratio(peers.ours, peers.theirs), { atLeast: 200 });

  console.log("The cost of a roll");
  const rates = race({
    small: () => play(endless, 2000),
    large: () => play(large, 2000),
    short: playThousandShortGames,
    long: () => play(endless),
  });
  report("100 squares, in games of 2,000 rolls", 1e9 / median(rates.small), "ns");
  report("10,000 squares, in games of 2,000 rolls", 1e9 / median(rates.large), "ns");
  judge("ratio, for 100 times the squares", ratio(rates.small, rates.large), { atMost: 2 });
  report("1,000 games of 100 rolls, all kept", 1e9 / median(rates.short), "ns");
  report("one game of 100,000 rolls", 1e9 / median(rates.long), "ns");
  judge("ratio, for 1,000 times the rolls", ratio(rates.short, rates.long), { atMost: 2 });
}
