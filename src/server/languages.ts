// The languages, for what the server and the command line write themselves. Each file's name is its tag.

import { readdirSync } from "node:fs";
import type { LanguageFile } from "../languages/common/language.js";

const FOLDER = new URL("../languages/", import.meta.url);

export function languageTags(): string[] {
  return readdirSync(FOLDER).flatMap((file) => /^([\w-]+)\.[jt]s$/.exec(file)?.[1] ?? []);
}

/** `tag` must be one of `languageTags()`. */
export function loadLanguage(tag = "en"): Promise<LanguageFile> {
  return import(new URL(`${tag}.js`, FOLDER).href);
}
