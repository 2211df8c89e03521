// Packs the core and installs it, once for all the files in test/install. Each gets its project by `inject("core")`.

import { mkdtempSync, readdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { copyOfSource, installInto, run } from "../../install/support.js";
import { root } from "../doc-samples.js";

declare module "vitest" {
  interface ProvidedContext {
    /** `project` has the core installed, and nothing else. It was packed in `checkout`, which had never been built. */
    core: { project: string; checkout: string; tarball: string; warnings: string[] };
  }
}

export async function setup({ provide }: TestProject): Promise<() => void> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "ladders-core-")));
  const checkout = await copyOfSource(join(scratch, "checkout"));
  // This saves an install. The full package's tarball shows that the same build installs what it lacks.
  symlinkSync(join(root, "node_modules"), join(checkout, "node_modules"), "junction");
  await run(join(checkout, "docs"), "npm", "run", "pack:core", "--", "../../a new/folder");
  const folder = join(scratch, "a new/folder");
  const tarball = join(folder, ...readdirSync(folder));
  const project = join(scratch, "project");
  provide("core", { project, checkout, tarball, warnings: await installInto(project, tarball) });
  return () => rmSync(scratch, { recursive: true, force: true });
}
