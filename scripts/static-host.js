// The plainest of static hosts, with the built page in a sub-folder. What works here needs nothing of `ladders serve`.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

const PAGE = fileURLToPath(new URL("../dist/web", import.meta.url));
const FOLDER = "/family/games/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".webmanifest", "application/manifest+json"],
  [".woff2", "font/woff2"],
]);

/**
 * A built page's files, by the paths at which they are served.
 * @param {string} folder
 */
export function readBuild(folder = PAGE) {
  return new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => TYPES.has(extname(name)))
      .map((name) => [
        FOLDER + name.replaceAll(sep, "/").replace(/^index\.html$/, ""),
        { type: TYPES.get(extname(name)), body: readFileSync(join(folder, name)) },
      ]),
  );
}

/** Serves the built page. */
export async function hostPage() {
  const host = await hostFiles(readBuild());
  return { ...host, url: host.origin + FOLDER };
}

/**
 * Listens on a free port of this computer. `files` holds what it serves, by path.
 * @param {ReturnType<typeof readBuild>} files
 */
export async function hostFiles(files) {
  const server = createServer((request, response) => {
    const file = files.get(request.url?.split("?")[0] ?? "");
    response.writeHead(file ? 200 : 404, { "content-type": file?.type ?? "text/plain" }).end(file?.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    files,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
