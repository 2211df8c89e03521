export type { BoardFile } from "./decode.js";
export type { ReadWarning } from "./draft.js";
export { type Reading, type ReadOptions, readBoard, readUnchecked } from "./read.js";
export { writeBoard } from "./write.js";
