import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { makeReadyPlans } from "./src/web/odds/ready-plans.js";

/** Writes the service worker, with the list of files that it keeps. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      const built = Object.values(bundle);
      const hash = createHash("sha256").update(readFileSync("src/web/public/icon.svg"));
      for (const file of built) hash.update(file.fileName).update(file.type === "chunk" ? file.code : file.source);
      const constants = Object.entries({
        VERSION: hash.digest("hex").slice(0, 12),
        FILES: ["icon.svg", ...Object.keys(bundle).filter((name) => name !== "index.html")],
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

/**
 * The scripts that are fetched after the first screen. Each holds the modules that it names, and whatever they import
 * that no earlier script holds. Left to itself, the bundler would make a hundred files, most of them tiny.
 */
const LATER_SCRIPTS = {
  games: ["web/lib/migrate-game", "web/start/recent/recent-games", "web/start/bad-link"],
  questions: ["web/start/launch", "web/start/deck-names", "web/setup/setup-error", "web/setup/questions-panel"],
  play: ["web/local/saved-game-screen", "web/lib/", "web/ui/"],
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
  plugins: [offline()],
  define: { READY_PLANS: JSON.stringify(makeReadyPlans()) },
  worker: { format: "es" },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
});
