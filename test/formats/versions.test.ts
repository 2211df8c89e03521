import { Board } from "snakes-and-ladders";
import { readBoard, writeBoard } from "snakes-and-ladders/formats";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { boardVersions } from "../../src/engine/board/versions.js";
import type { VersionStep } from "../../src/engine/common/version.js";
import { makeLinkCode, parseLinkCode } from "../../src/formats/link/link.js";

/** A made-up next version, whose names are those of the version before with "new " in front. */
const step: VersionStep = {
  upgrade: (older) => ({ ...older, name: `new ${older.name}` }),
  downgrade: (newer) => (newer.name.startsWith("new ") ? { ...newer, name: newer.name.slice(4) } : null),
};
const named = (name: string) => Board.from({ name, size: 20, jumps: [{ from: 3, to: 12 }] });
const readFile = (text: string) => readBoard(text).board;

describe.each([
  { format: "JSON", write: (board) => writeBoard(board, "json"), read: readFile, version: /"version": (\d+)/ },
  { format: "CSV", write: (board) => writeBoard(board, "csv"), read: readFile, version: /version,(\d+)/ },
  { format: "a link", write: makeLinkCode, read: parseLinkCode, version: /^(\d+)/ },
])("once the board has a further version, $format", ({ write, read, version }) => {
  const stored = write(named("garden"));
  const versionOf = (text: string) => Number(version.exec(text)[1]);
  beforeEach(() => void boardVersions.steps.push(step));
  afterEach(() => void boardVersions.steps.pop());

  it("is upgraded as it is read", () => {
    expect(read(stored).name).toBe("new garden");
  });

  it("is written as before, where the old version holds the board", () => {
    expect(write(named("new garden"))).toBe(stored);
  });

  it("is otherwise written in the new version, and read back", () => {
    const written = write(named("meadow"));
    expect(versionOf(written)).toBe(boardVersions.steps.length + 1);
    expect(read(written).name).toBe("meadow");
  });
});
