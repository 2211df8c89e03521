import type { BoardData } from "snakes-and-ladders";

/** The board in the samples of version 2. It uses all that this version added. */
export const lessonBoard: BoardData = {
  format: "snakes-and-ladders/board",
  name: "Friday",
  size: 36,
  columns: 6,
  jumps: [
    { from: 3, to: 16 },
    { from: 27, to: 10 },
  ],
  squares: [
    { at: 7, effect: "forward", count: 2 },
    { at: 12, effect: "skip", count: 2 },
    { at: 20, effect: "back", count: 3 },
    { at: 22, effect: "again" },
  ],
  labels: [
    { at: 3, text: "9-2" },
    { at: 5, text: "because" },
    { at: 36, text: "शाबाश, Zoë!" },
  ],
  rules: { finish: "reach", ask: "jumps" },
};
