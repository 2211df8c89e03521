import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  root: "src/web",
  // Relative addresses let the page be served from any folder of any host.
  base: "./",
  logLevel: "warn",
  plugins: [offline()],
  worker: { format: "es" },
  build: { outDir: "../../dist/web", emptyOutDir: true, assetsInlineLimit: 0 },
});
