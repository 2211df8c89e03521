import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { readLanguages } from "./languages.js";

/** scripts/icons.js makes them. */
const ICONS = [
  { src: "icon-192.png", sizes: "192x192", type: "image/png" },
  { src: "icon-512.png", sizes: "512x512", type: "image/png" },
  { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
];

/** Writes a manifest for each language, so that the installed app has its name. They all describe the same app. */
export function manifests(): Plugin {
  const styles = readFileSync("src/web/styles/base.css", "utf8");
  const [light = "", dark = ""] = styles.match(/(?<=--background: )#\w+/g) ?? [];
  return {
    name: "manifests",
    async generateBundle() {
      for (const [tag, { title, language }] of await readLanguages()) {
        const manifest = {
          name: title,
          lang: tag,
          dir: language.direction,
          // It also identifies the app. An `id` could not, since that is relative to the host and not to the folder.
          start_url: "./",
          display: "standalone",
          theme_color: light,
          background_color: light,
          icons: ICONS,
        };
        this.emitFile({ type: "asset", fileName: `${tag}.webmanifest`, source: JSON.stringify(manifest) });
      }
    },
    transformIndexHtml: () =>
      Object.entries({ light, dark }).map(([scheme, content]) => ({
        tag: "meta",
        attrs: { name: "theme-color", media: `(prefers-color-scheme: ${scheme})`, content },
        injectTo: "head",
      })),
  };
}
