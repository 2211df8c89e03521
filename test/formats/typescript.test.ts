import { readBoard } from "snakes-and-ladders/formats";
import { expect, it } from "vitest";
import { gist } from "./garden.js";

const BOTH = "const snakes = { 17: 5 };\nconst ladders = { 3: 16 };\n";

it.each([
  "export const moves: { [from: number]: number } = {\n  // up\n  3: 16,\n  17: 5,\n};",
  "moves: { [from: number]: number } = { 3: 16, 17: 5 };",
  "type Table = {\n  [from: number]: number;\n};\nconst snakes: Table = { 17: 5 }, ladders: Table = { 3: 16 };",
  `import type {\n  Jump,\n} from './jump'\nexport interface Big<T> extends Jump {\n  readonly to: T\n}\n${BOTH}`,
  `'use client';\n/** It's ours. */\ntype Kind =\n  | "snake"\n  | "ladder"\n${BOTH}export { snakes, ladders };`,
  "const jumps: ReadonlyArray<Readonly<{\n  from: number;\n  to: number;\n}>> = [{ from: 3, to: 16 }, { from: 17, to: 5 }];",
  "const jumps: readonly (readonly [number, number])[] = [[3, 16] as Pair, [17, 5]] as const satisfies Pair[];",
  "const jumps: ReadonlyMap<Square, Square> = new Map<Square, Square>([[3, 16], [17, 5]]);",
  "const jumps = new Map<number, number>();\njumps.set(3, 16);\njumps.set(17, 5);",
  "export const JUMPS =\n  Object.freeze<Partial<Record<number, number>>>({ 3: 16, [17]: 5 });",
  "enum Kind { Snake, Ladder }\nconst jumps = [{ kind: Kind.Ladder, from: 3, to: 16 }, { kind: Kind.Snake, from: 17, to: 5 }];",
  "class Board {\n  private readonly snakes: Jumps = { 17: 5 };\n  static ladders = { 3: 16 };\n  turn: number;\n}",
  "{ 3: 16, 17: 5 } as Record<number, number>",
  "export default [[3, 16], [17, 5]] as const;",
  `${BOTH}export const jumps: Jumps = { ...snakes, ...ladders };`,
  `${BOTH}const board: Board = { snakes, ladders: ladders };\nexport default board;`,
])("reads %j", (text) => expect(gist(text, 30)).toEqual({ size: 30, jumps: "3>16 17>5", warnings: "" }));

it("keeps a key that has the name of a declared number", () => {
  expect(gist(`const size = 30;\n${BOTH}export default { size: size, snakes };`)).toEqual({
    size: 30,
    jumps: "3>16 17>5",
    warnings: "",
  });
});

it("works out a size from the names of numbers", () => {
  expect(gist(`const SIZE: number = 6;\nconst TOTAL_CELLS = SIZE * SIZE;\n${BOTH}`).size).toBe(36);
});

it.each([
  "export function next(at: number): number { return at < 3 ? at : 1; }",
  "export const next = (at: number): number =>\n  at + 1;",
  "class Game {\n  next(at: number): { at: number } { return { at }; }\n}",
])("leaves out the code in %j, and says so", (code) => {
  const { board, warnings } = readBoard(`${code}\n${BOTH}`, { size: 30 });
  expect(board.jumps).toHaveLength(2);
  expect(warnings).toEqual([
    {
      code: "ignored",
      id: "boardOmission.function",
      params: { found: "next" },
      message: expect.stringContaining('"next"'),
    },
  ]);
});

it("counts the lines of the types in a refusal", () => {
  expect(() =>
    readBoard("type A = {\n  a: 1;\n};\nconst snakes: {\n  a: 1;\n} = { 17: 5 };\nconst ladders: A ="),
  ).toThrow("Line 7");
});
