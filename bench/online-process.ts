// A server in a process of its own, which reports what it has used.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export interface Usage {
  /** User plus system, over all threads. */
  readonly cpuMicroseconds: number;
  readonly residentBytes: number;
}

export interface ServerProcess {
  readonly url: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

/** Loaded before a server's own code. It also ends a server whose benchmark has died. */
const PROBE = `
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    process.send({ cpuMicroseconds: user + system, residentBytes: process.memoryUsage.rss() });
  });
  process.on("disconnect", () => process.exit());`;

/** Runs Node with these arguments, and waits for the first address that it prints. */
export async function startProcess(args: readonly string[]): Promise<ServerProcess> {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("LADDERS_"));
  const child = spawn(process.execPath, ["--import", probe, ...args], {
    env: { ...Object.fromEntries(inherited), NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  return {
    url: await addressFrom(child),
    async usage() {
      child.send("usage");
      const [usage] = await once(child, "message");
      return usage;
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

async function addressFrom(child: ChildProcess): Promise<string> {
  for await (const line of createInterface(child.stdout as Readable)) {
    const [address] = /http:\/\/[\d.:]+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("A server stopped before it was ready.");
}
