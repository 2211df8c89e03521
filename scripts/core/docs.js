import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";

const RELATIVE_LINK = /!?\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)[^)]*\)/g;

/**
 * Copies a README, the pages that it links to, and their pictures and examples. A link to anything else, such as the
 * source or a page about the server, becomes plain text.
 * @param {string} readme Its links lead from the root, where it will lie.
 * @param {string} folder
 */
export function copyDocs(readme, folder) {
  const linked = [...readFileSync(readme, "utf8").matchAll(RELATIVE_LINK)].map(([, , path = ""]) => path);
  const pages = linked.filter((path) => path.endsWith(".md"));

  for (const page of new Set(["README.md", ...pages])) {
    const text = readFileSync(page === "README.md" ? readme : page, "utf8").replace(
      RELATIVE_LINK,
      (link, words, to) => {
        const path = posix.join(posix.dirname(page), to);
        if (pages.includes(path)) return link;
        if (!linked.includes(path) && !link.startsWith("!") && !path.startsWith("examples/")) return words;
        cpSync(path, join(folder, path), { recursive: true });
        return link;
      },
    );
    mkdirSync(dirname(join(folder, page)), { recursive: true });
    writeFileSync(join(folder, page), text);
  }
}
