// What the smoke test needs of a browser. Playwright cannot drive Debian's Firefox or WebKit, so each has a driver here.

import { type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** A browser with a new profile, which lasts as long as the test. */
export interface Driver {
  open(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  /** Takes WebDriver's input sources, which are the same in its classic and BiDi protocols. */
  perform(actions: object[]): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** Like `expect`, but reads again until it holds. A browser's first start on a slow machine takes long. */
export const patiently = <Value>(read: () => Value) => expect.poll(read, { timeout: 90_000, interval: 200 });

/** Starts a program with an empty home folder. When the test ends, so does it and all that it started. */
export function startProgram(program: string, argsIn: (home: string) => string[], env: SpawnOptions["env"] = {}) {
  const home = mkdtempSync(join(tmpdir(), "ladders-"));
  const child = spawn(program, argsIn(home), {
    env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    detached: true,
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    // Asked politely, Xvfb removes its socket. The minus sign means the whole process group.
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGTERM");
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
  return output;
}
