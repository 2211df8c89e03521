import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { normalizePath, type Rolldown } from "vite";
import type { LanguageFile } from "../../src/languages/common/language.js";

/** Each language with its tag. The build has compiled them by the time that it bundles the page. */
export function readLanguages(): Promise<(readonly [string, LanguageFile])[]> {
  const tags = readdirSync("src/languages").flatMap((name) => /^(.+)\.ts$/.exec(name)?.[1] ?? []);
  return Promise.all(tags.map(async (tag) => [tag, await import(pathToFileURL(`dist/languages/${tag}.js`).href)]));
}

/**
 * Each language's script by its tag, its manifest by its own name, and each font that only some languages need by the
 * name of its script.
 */
export function languageFilesOf(built: Rolldown.OutputBundle[string][]): Record<string, string> {
  const entries = built.flatMap((file) => {
    if (file.fileName.endsWith(".webmanifest")) return [[file.fileName, file.fileName]];
    const [, name] =
      (file.type === "chunk"
        ? /\/src\/languages\/([\w-]+)\.ts$/.exec(normalizePath(file.facadeModuleId ?? ""))
        : /-([a-z]+)-wght-normal-/.exec(file.fileName)) ?? [];
    return name ? [[name, file.fileName]] : [];
  });
  return Object.fromEntries(entries);
}
