import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { languageFilesOf, readLanguages } from "./languages.js";

/** docs/web.md says why. src/web/early.js has a test for each. */
const OLDEST = { Chrome: 111, Safari: 16.4, Firefox: 125 };

/** Builds for the oldest browsers that work, and writes the script that tells older ones so. */
export function earlyScript(): Plugin {
  let fileName = "";
  return {
    name: "early-script",
    config: () => ({
      build: { target: Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version) },
    }),
    async generateBundle(_options, bundle) {
      const files = languageFilesOf(Object.values(bundle));
      const languages = (await readLanguages()).map(([tag, { language, device }]) => [
        tag,
        { script: files[tag], direction: language.direction, tooOld: device.oldBrowser },
      ]);
      const constants = Object.entries({
        OLDEST_BROWSERS: Object.entries(OLDEST).map(([name, version]) => `${name} ${version}+`),
        LANGUAGES: Object.fromEntries(languages),
      }).map(([name, value]) => `var ${name} = ${JSON.stringify(value)};\n`);
      // A minifier would bring in newer syntax, so only the comments go.
      const code = readFileSync("src/web/early.js", "utf8").replace(/^ *\/[/*].*\n/gm, "");
      const source = `(function () {\n${constants.join("")}${code}})();\n`;
      fileName = this.getFileName(this.emitFile({ type: "asset", name: "early.js", source }));
    },
    transformIndexHtml: { order: "post", handler: (html) => html.replace("./early.js", `./${fileName}`) },
  };
}
