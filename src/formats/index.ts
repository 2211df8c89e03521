export { type Reading, type ReadOptions, readBoard, readUnchecked } from "./read.js";
export { writeBoard } from "./write.js";
