import { type BoardData, type Faces, Game, type GameOptions, LaddersError } from "snakes-and-ladders";

/** A plain board, written briefly: `boardOf(20, "3-16 18-4", { 12: "skip", 15: "back 3" })`. */
export function boardOf(size: number, jumps = "", effects: Record<number, string> = {}): BoardData {
  return {
    size,
    jumps: [...jumps.matchAll(/(\S+)-(\S+)/g)].map(([, from, to]) => ({ from: Number(from), to: Number(to) })),
    squares: Object.entries(effects).map(([at, written]) => {
      const [effect = "", count] = written.split(/ (?=\S*\d$)/);
      return { at: Number(at), effect, ...(count !== undefined && { count: Number(count) }) };
    }),
  };
}

/** A started game after these rolls. By default, two players on 100 bare squares. */
export function played(options: GameOptions, ...rolls: Faces[]): Game {
  const game = new Game({ board: boardOf(100), players: ["Asha", "Ben"], ...options });
  game.start();
  for (const faces of rolls) game.roll(faces);
  return game;
}

/** The error with which an action is refused. Any other outcome fails the test. */
export function refusal(action: () => unknown): LaddersError {
  try {
    action();
  } catch (error) {
    if (error instanceof LaddersError) return error;
    throw error;
  }
  throw new Error("Expected a refusal, but the action was allowed.");
}

/** A value as it would come back from a file. */
export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
