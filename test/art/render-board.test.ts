import { describe, expect, test } from "vitest";
import { drawBoard } from "../../src/art/board.js";
import { geometryOf } from "../../src/art/geometry.js";
import { placePieces } from "../../src/art/placement.js";
import { boardGeometry, jungle, playground, renderBoard } from "../../src/art/public/index.js";
import { boards } from "../../src/index.js";
import * as spanish from "../../src/languages/es.js";
import { boardWords } from "../../src/text/en/board.js";
import { Language } from "../../src/text/language.js";

const small = { size: 9, columns: 3, jumps: [{ from: 8, to: 2 }] };

describe("renderBoard", () => {
  test("draws what the page draws, in the language that it is given", () => {
    expect(renderBoard(boards.classic)).toBe(drawBoard(boards.classic, { theme: "light", words: boardWords }));
    expect(renderBoard(small, { language: Language.from(spanish) })).toContain(`>${spanish.boardWords.start}<`);
  });

  test("puts pieces where the live board does", () => {
    const squares = [0, 5, 5, 9];
    const boxes = [...renderBoard(small, { pieces: squares }).matchAll(/<svg x="(.*?)" y="(.*?)" width="(.*?)"/g)];
    const middles = boxes.flatMap(([, x, y, side]) => [x, y].map((edge) => Number(edge) + Number(side) / 2));
    const expected = placePieces(squares, geometryOf(small)).flatMap(({ x, y }) => [x, y]);
    expect(middles).toEqual(expected.map((value) => expect.closeTo(value, 1)));
  });

  test("keeps a board's text as text", () => {
    const board = { ...small, labels: [{ at: 3, text: "<b>&" }], squares: [{ at: 4, effect: '"><i>' }] };
    expect(renderBoard(board)).not.toMatch(/<[bi]>/);
    expect(renderBoard(board)).toContain("&#60;b&#62;&#38;");
  });

  test("finds a program's drawings by the names of their kinds, and by no other", () => {
    const board = {
      ...small,
      squares: [
        { at: 4, effect: "wind" },
        { at: 5, effect: "constructor" },
      ],
    };
    const drawings = {
      effects: { wind: ({ theme }) => `<g class="wind-${theme}"/>` },
      pieces: { queen: () => '<g class="queen"/>' },
    };
    const pieces = [{ square: 1, piece: "queen" }, { square: 2, piece: "toString" }, 3];
    expect(renderBoard(board, { theme: "dark", drawings, pieces }).match(/(?<=class=")[\w-]+/g)).toEqual([
      "wind-dark",
      "queen",
    ]);
  });

  test.for([
    [{ theme: "sepia" }, 'There is no theme "sepia"'],
    [{ scene: "space" }, "A scene is an object with a name"],
    [{ scene: { name: "bare" } }, 'In the scene "bare", "up" must be'],
    [{ scene: { ...jungle, colours: { light: { rows: [] } } } }, '"colours" must be'],
    [{ scene: { ...jungle, down: { ...jungle.down, path: () => [] } } }, "must return two or more points"],
    [{ language: "es" }, "A language is the default export"],
    [{ pieces: [1, 10] }, "Seat 1 must be on a square from 0 to 9; found 10"],
    [{ pieces: [{ square: 1, picture: "yak" }] }, 'There is no picture "yak"'],
    [{ drawings: { effects: { wind: "<g/>" } } }, 'The drawing for "wind" must be a function'],
    [{ colour: "red" }, 'There is no option "colour"'],
  ] as const)("refuses bad options, and names the cause (%$)", ([options, message]) => {
    expect(() => renderBoard(small, options)).toThrow(
      expect.objectContaining({ name: "LaddersError", message: expect.stringContaining(message) }),
    );
  });
});

describe("boardGeometry", () => {
  const geometry = boardGeometry(small);

  test("measures the picture", () => {
    expect(renderBoard(small)).toContain(`viewBox="0 0 ${geometry.width} ${geometry.height}"`);
    expect(geometry.box(4)).toEqual({ x: 213, y: 113, width: 100, height: 100 });
    expect(geometry.box(0)).toEqual({ x: 13, y: 313, width: 300, height: 78 });
    expect([4, 0].map((square) => geometry.squareAt(geometry.centre(square)))).toEqual([4, undefined]);
    expect(() => geometry.centre(10)).toThrow("from 0 to 9; found 10");
  });

  test("gives a jump's path in the scene, by its first square", () => {
    const path = boardGeometry(small, { scene: playground }).jumpPath(8);
    expect([path[0], path.at(-1)].map(geometry.squareAt)).toEqual([8, 2]);
    expect(path).not.toEqual(geometry.jumpPath(8));
    expect(geometry.jumpPath(2)).toBeUndefined();
  });
});
