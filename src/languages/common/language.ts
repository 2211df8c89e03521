import type { Texts } from "../../text/catalogue.js";

/** What each file in src/languages exports. It has a name for each part, so that a bundler can take one alone. */
export type Language = Texts;
