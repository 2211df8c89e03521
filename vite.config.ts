import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { earlyScript } from "./scripts/vite/early-script.js";
import { languageFilesOf } from "./scripts/vite/languages.js";
import { manifests } from "./scripts/vite/manifests.js";
import { makeReadyPlans } from "./src/web/odds/ready-plans.js";

const FONT_LICENCES = "font-licences.txt";

/** Writes the service worker, with the list of files that it keeps. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      const built = Object.values(bundle);
      const icons = readdirSync("src/web/public");
      const hash = createHash("sha256");
      for (const name of icons) hash.update(readFileSync(`src/web/public/${name}`));
      for (const file of built) hash.update(file.fileName).update(file.type === "chunk" ? file.code : file.source);
      const languageFiles = languageFilesOf(built);
      const others = ["index.html", FONT_LICENCES, ...Object.values(languageFiles)];
      const constants = Object.entries({
        VERSION: hash.digest("hex").slice(0, 12),
        FILES: [...icons, ...Object.keys(bundle).filter((name) => !others.includes(name))],
        LANGUAGE_FILES: languageFiles,
        ENTRY: built.find((file) => file.type === "chunk" && file.isEntry)?.fileName,
      }).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
      this.emitFile({
        type: "asset",
        fileName: "offline.js",
        source: constants.join("") + readFileSync("src/web/offline.js", "utf8"),
      });
    },
  };
}

/** The fonts' licence asks to be given with every copy of them. */
function fontLicences(): Plugin {
  return {
    name: "font-licences",
    generateBundle() {
      const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
      const fonts = Object.keys(devDependencies).filter((name) => name.startsWith("@fontsource"));
      const licences = fonts.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
      this.emitFile({ type: "asset", fileName: FONT_LICENCES, source: licences.join("\n\n") });
    },
  };
}

/**
 * The scripts that are fetched after the first screen. Each holds the modules that it names, and whatever they import
 * that no earlier script holds. Left to itself, the bundler would make a hundred files, most of them tiny.
 */
const LATER_SCRIPTS = {
  // It comes first, so that Play waits for this one script alone.
  play: ["web/start/launch", "web/local/saved-game-screen", "web/lib/", "web/ui/"],
  games: ["web/start/recent/recent-games", "web/start/bad-link"],
  questions: ["web/start/deck-names", "web/setup/setup-error", "web/setup/questions-panel"],
  online: ["web/online/", "web/race/join/", "web/race/race-screen", "web/race/pupil/"],
  teacher: ["web/race/host/", "web/race/setup/"],
  share: ["web/setup/open-shared", "web/share/"],
  designer: ["web/designer/"],
  tables: ["formats/board/write", "formats/input/decode", "formats/input/numbers"],
  decks: ["web/decks/editor/", "formats/deck/", "formats/input/xlsx/"],
};

const groups: Rolldown.CodeSplittingGroup[] = [
  { name: "index", tags: ["$initial"] },
  ...Object.entries(LATER_SCRIPTS).map(([name, paths]) => ({
    name,
    test: (id: string) => paths.some((path) => normalizePath(id).includes(`/src/${path}`)),
  })),
];

export default defineConfig({
  root: "src/web",
  // Relative addresses let the page be served from any folder of any host.
  base: "./",
  logLevel: "warn",
  plugins: [earlyScript(), manifests(), fontLicences(), offline()],
  define: { READY_PLANS: JSON.stringify(makeReadyPlans()) },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
