import type { Texts } from "../../text/catalogue.js";
import type { Messages } from "./messages.js";

/** What each file in src/languages exports. It has a name for each part, so that a bundler can take one alone. */
export type LanguageFile = Texts & {
  /** English has none, since each message comes with its English. Every other language must. */
  readonly messages?: Messages;
};
