import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Writes the service worker, with the list of files that it keeps. */
function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_options, bundle) {
      const files = ["./", "icon.svg", ...Object.keys(bundle).filter((name) => name !== "index.html")];
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const constants = `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(files)};\n`;
      this.emitFile({
        type: "asset",
        fileName: "offline.js",
        source: constants + readFileSync("src/web/offline.js", "utf8"),
      });
    },
  };
}

export default defineConfig({
  root: "src/web",
  // Relative addresses let the page be served from any folder of any host.
  base: "./",
  logLevel: "warn",
  plugins: [offline()],
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
});
