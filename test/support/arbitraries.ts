import fc from "fast-check";
import { type BoardData, Game, LaddersError, type PlayerData, type Rules } from "snakes-and-ladders";

/** Boards that `Board.from` accepts. Under some rules they have loops, or cannot be finished. */
export function anyBoard(maxSize = 40): fc.Arbitrary<BoardData> {
  return fc.integer({ min: 4, max: maxSize }).chain((size) => {
    const square = fc.integer({ min: 1, max: size });
    const item = fc.record({
      at: fc.integer({ min: 1, max: size - 1 }),
      to: square,
      effect: fc.constantFrom(null, null, null, "skip", "again"),
    });
    const items = fc.uniqueArray(item, { selector: ({ at }) => at, maxLength: Math.ceil(size / 2), size: "max" });
    return fc.record({ items, columns: fc.integer({ min: 1, max: Math.min(size, 10) }) }).map(({ items, columns }) => ({
      size,
      columns,
      jumps: items.flatMap(({ at, to, effect }) => (effect || at === to ? [] : [{ from: at, to }])),
      squares: items.flatMap(({ at, effect }) => (effect ? [{ at, effect }] : [])),
    }));
  });
}

/** Every option, with dice small enough to enumerate. A mix may still not suit a given board. */
export const anyRules: fc.Arbitrary<Rules> = fc
  .record<Rules>({
    start: fc.constantFrom(0, 1),
    dice: fc.constantFrom("1d2", "1d3", "1d4", "1d6", "2d2", "2d3", "2d6", "3d2"),
    finish: fc.constantFrom("exact", "reach", "bounce"),
    chain: fc.boolean(),
    enterOn: fc.oneof(fc.constant([]), fc.subarray([1, 2, 3, 4, 6])),
    enterAt: fc.constantFrom("roll", "first"),
    rollAgain: fc.constantFrom("never", "highest", "doubles"),
    maxRolls: fc.integer({ min: 1, max: 4 }),
    penalty: fc.constantFrom("none", "void-roll", "void-turn", "restart"),
    capture: fc.boolean(),
    playOn: fc.boolean(),
  })
  .map((rules): Rules => {
    const needsTwoDice = rules.rollAgain === "doubles" && rules.dice.startsWith("1d");
    return { ...rules, rollAgain: needsTwoDice ? "highest" : rules.rollAgain };
  });

export const anyPieceName: fc.Arbitrary<string> = fc.constantFrom("pawn", "knight", "bishop");

const anyPlayers: fc.Arbitrary<PlayerData[]> = fc.array(
  fc.record({ name: fc.constantFrom("Asha", "Ben", "美咲", "Zoë 🎲"), piece: anyPieceName }),
  { minLength: 1, maxLength: 4 },
);

export interface Setup {
  readonly board: BoardData;
  readonly rules: Rules;
  readonly players: readonly PlayerData[];
}

/** As `anyBoard`, and some of its special squares have a count. */
export function anyCountedBoard(maxSize?: number): fc.Arbitrary<BoardData> {
  const change = fc.option(
    fc.record({ effect: fc.constantFrom("skip", "back", "forward"), count: fc.integer({ min: 1, max: 9 }) }),
    { freq: 3 },
  );
  return fc.tuple(anyBoard(maxSize), fc.array(change, { minLength: 4 })).map(([board, changes]) => ({
    ...board,
    squares: board.squares?.map((square, index) => ({ ...square, ...changes[index] })),
  }));
}

export const anyRulesWithAsk: fc.Arbitrary<Rules> = fc
  .tuple(anyRules, fc.constantFrom("never", "rolls", "jumps"))
  .map(([rules, ask]) => ({ ...rules, ask }));

/** A board, rules and players that pass every check together, with counts, questions and head starts. */
export function playableSetup(maxSize?: number): fc.Arbitrary<Setup> {
  const headStarts = fc.array(fc.option(fc.nat(), { freq: 2 }), { minLength: 4, maxLength: 4 });
  return fc
    .tuple(anyCountedBoard(maxSize), anyRulesWithAsk, anyPlayers, headStarts)
    .map(([board, rules, players, picks]) => ({
      board,
      rules,
      players: players.map((player, seat) => {
        const pick = picks[seat];
        return typeof pick === "number" ? { ...player, startAt: 1 + (pick % (board.size - 1)) } : player;
      }),
    }))
    .filter((setup) => unlessRefused(() => new Game(setup)) !== undefined);
}

/** What `make` returns, or undefined if the engine refuses. Other errors are faults, and pass through. */
export function unlessRefused<Value>(make: () => Value): Value | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof LaddersError) return undefined;
    throw error;
  }
}
