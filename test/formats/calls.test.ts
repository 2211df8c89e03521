import { runInNewContext } from "node:vm";
import { boards } from "snakes-and-ladders";
import { readBoard, readUnchecked, writeBoard } from "snakes-and-ladders/formats";
import { expect, it } from "vitest";
import { laddersJson } from "../support/cli.js";
import { refusal } from "../support/games.js";

it("reads an ArrayBuffer, bytes from another realm, and only its own part of a shared buffer", async () => {
  const inputs = [
    await new Blob(["3 22"]).arrayBuffer(),
    runInNewContext("Uint8Array.of(51, 32, 50, 50).buffer"),
    Buffer.from("[[3 22").subarray(2),
  ];
  for (const input of inputs) expect(readBoard(input).board.jumps).toEqual([{ from: 3, to: 22 }]);
});

it.each([[undefined], [null], [7], [[51, 32, 50]], [boards.classic], [new Blob(["3 22"])]])(
  "refuses input %#, which is neither text nor bytes",
  (input) => {
    for (const read of [readBoard, readUnchecked]) expect(refusal(() => read(input)).code).toBe("unreadable");
  },
);

it("refuses an option or a format that it would otherwise ignore", () => {
  for (const read of [readBoard, readUnchecked]) {
    expect(refusal(() => read("3 22", { squares: 36 })).code).toBe("bad-rules");
    expect(refusal(() => read("3 22", 36)).code).toBe("unreadable");
  }
  expect(refusal(() => writeBoard(boards.classic, "yaml")).code).toBe("bad-rules");
});

it.each([
  ["3 22", "size"],
  ["size: 10\n3 22", "size"],
  ["100\n1\n31 9\n1\n3 22\n3\nAsha\nBen", "players"],
])("leaves it to the command to name a flag for %j", async (input, override) => {
  const { warnings } = readBoard(input);
  expect(warnings).toMatchObject([{ override, message: expect.not.stringContaining("--") }]);
  const { json, stderr } = await laddersJson(["check", "-"], { input });
  expect(json.warnings).toEqual([{ code: warnings[0].code, message: expect.stringContaining(`--${override}`) }]);
  expect(stderr).toContain(`--${override}`);
});

it("names the flag in a refusal's notes only on the command line", async () => {
  expect(refusal(() => readBoard("100 3")).message).toMatch(/Note: (?!.*--)/);
  const { json } = await laddersJson(["check", "-"], { input: "100 3" });
  expect(json.error.message).toMatch(/Note: .*--size/);
});
