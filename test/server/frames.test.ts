import { expect, test } from "vitest";
import { Receiver } from "ws";
import { framesOf } from "../../src/server/live/frames.js";

test("frames are read back whole, on both sides of each length at which their header changes", async () => {
  const texts = [0, 125, 126, 65_535, 65_536].map((length) => "x".repeat(length)).concat("आशा 🐍".repeat(10));
  const receiver = new Receiver();
  const received = [];
  receiver.on("message", (data, isBinary) => received.push(isBinary ? null : String(data)));
  await new Promise((done) => receiver.end(Buffer.concat([framesOf(texts), framesOf(["alone"])]), done));
  expect(received).toEqual([...texts, "alone"]);
});
