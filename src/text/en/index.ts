// The English catalogue. ../catalogue.ts says what an entry may be.

export { terminal } from "./terminal.js";
// A namespace and not an object, so that the bundler can give each screen only the parts that it names.
export * as texts from "./texts.js";
