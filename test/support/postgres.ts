// A throwaway PostgreSQL on loopback, from Debian's binaries. The benchmarks use it too, so it knows nothing of vitest.

import { execFile, execFileSync } from "node:child_process";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Postgres {
  readonly url: string;
  /** Hangs up on every client and stops. The data stays. */
  stop(): Promise<void>;
  /** Starts again, at the same address. */
  start(): Promise<void>;
  /** Stops, and deletes the data. */
  remove(): Promise<void>;
}

const VERSIONS = "/usr/lib/postgresql";
const MISSING = `PostgreSQL is not in ${VERSIONS}. Install it with: sudo apt-get install postgresql`;
const isRoot = process.getuid?.() === 0;

/** Whether PostgreSQL is there, once root has tried to install it. If not it says what is skipped, or in CI throws. */
export function hasPostgres(skipped: string): boolean {
  if (installedBinaries()) return true;
  if (process.env.CI) throw new Error(`${skipped} may not be skipped in CI. ${MISSING}`);
  process.stderr.write(`\n${"!".repeat(80)}\nSKIPPED: ${skipped}.\n${MISSING}\n${"!".repeat(80)}\n\n`);
  return false;
}

/** `settings` are PostgreSQL's own, by name. */
export async function startPostgres(settings: Record<string, string> = {}): Promise<Postgres> {
  const binaries = installedBinaries();
  if (!binaries) throw new Error(MISSING);
  const folder = mkdtempSync(join(tmpdir(), "ladders-postgres-"));
  const user = isRoot ? unprivilegedUser() : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const data = join(folder, "data");
  const run = async (program: string, ...args: string[]): Promise<void> => {
    await promisify(execFile)(join(binaries, program), ["-D", data, ...args], { cwd: folder, ...user });
  };

  const port = await freePort();
  const options = Object.entries({ port, listen_addresses: "127.0.0.1", unix_socket_directories: "", ...settings })
    .map(([name, value]) => `-c ${name}='${value}'`)
    .join(" ");
  const start = (): Promise<void> => run("pg_ctl", "start", "--wait", "-l", join(folder, "log"), "-o", options);
  const stop = async (): Promise<void> => {
    if (existsSync(join(data, "postmaster.pid"))) await run("pg_ctl", "stop", "--wait", "--mode=fast");
  };
  const remove = (): Promise<void> => stop().finally(() => rmSync(folder, { recursive: true, force: true }));
  try {
    await run("initdb", "--username=ladders", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://ladders@127.0.0.1:${port}/postgres`, stop, start, remove };
}

/** The folder of the newest version's programs. */
function postgresBinaries(): string | undefined {
  return (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(VERSIONS, version, "bin"))
    .find((folder) => existsSync(join(folder, "initdb")));
}

function installedBinaries(): string | undefined {
  if (isRoot && !postgresBinaries()) {
    const install = "apt-get update && apt-get install --yes --no-install-recommends postgresql";
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    try {
      execFileSync("sh", ["-c", install], { env, stdio: "pipe" });
    } catch (error) {
      process.stderr.write(`Could not install PostgreSQL: ${(error as Error).message}\n`);
    }
  }
  return postgresBinaries();
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } {
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const probe = createServer().on("error", reject);
    probe.listen(0, "127.0.0.1", () => {
      const { port } = probe.address() as AddressInfo;
      probe.close(() => resolve(port));
    });
  });
}
