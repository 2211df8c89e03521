import { allOf, count, ordinal, plural } from "./grammar.js";

/** "Asha, Ben and 5 others". */
export function group(names: readonly string[], others: number): string {
  return allOf(others > 0 ? [...names, count(others, "other", "others")] : names);
}

/** What the whole class watches in a race. */
export const projector = {
  leaders: "In the lead",
  noLeaders: "Who will move first?",
  onSquare: (square: number) => `On square ${square}`,
  finished: "Finished",
  callOuts: "What has just happened",
  noCallOuts: "Good luck, everyone!",
  podium: (name: string, place: number) => `${name} finishes ${ordinal(place)}!`,
  finish: (names: readonly string[], others: number) =>
    plural(names.length + others, {
      one: `${group(names, others)} has finished!`,
      other: `${group(names, others)} have finished!`,
    }),
  allFinished: "Everyone has finished!",
  ladder: (name: string, squares: number) => `${name} climbs ${count(squares, "square", "squares")}!`,
  ladders: (names: readonly string[], others: number) => `${group(names, others)} climb ladders!`,
  snakes: (players: number) =>
    plural(players, {
      one: "Whee! Someone slides down a snake.",
      other: `Whee! ${players} players slide down snakes.`,
    }),
};
