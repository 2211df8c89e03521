import { isFields } from "../common/unchecked.js";
import type { VersionedFormat, VersionStep } from "../common/version.js";
import { asksQuestions } from "../data/rules.js";

/** Version 2 adds labels, counts and the rule `ask`. The checks say what becomes of the first two in version 1. */
const version2: VersionStep = {
  upgrade: (board) => board,
  downgrade(board) {
    const { labels, squares, rules } = board;
    const hasCounts = Array.isArray(squares) && squares.some((square) => "count" in square);
    return labels || hasCounts || (isFields(rules) && asksQuestions(rules)) ? null : board;
  },
};

/** To add a version of the board's canonical form, add its step here. */
export const boardVersions: VersionedFormat = { name: "board", steps: [version2] };
