// The English catalogue. ../catalogue.ts says what an entry may be.

export { terminal } from "./terminal.js";
export * as texts from "./texts.js";
