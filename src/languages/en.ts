// English defines the keys and the parameters, so it is written in src/text/en, and in each folder's messages.ts.

export * from "../text/en/texts.js";
