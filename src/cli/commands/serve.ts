import { renderUnicodeCompact } from "uqr";
import { LaddersError } from "../../engine/errors.js";
import { type Server, startServer } from "../../server/server.js";
import { defaultDatabase, openStore } from "../../server/store/open.js";
import { harmless, print, printJson } from "../output.js";

export interface ServeFlags {
  readonly host?: string;
  readonly port?: number;
  readonly database?: string;
  readonly publicUrl?: string;
  readonly rateLimit?: number | "off";
  readonly trustProxy?: boolean;
  readonly retentionDays?: number;
  readonly logLevel?: string;
  readonly json?: boolean;
}

const USUAL_PORTS = [8080, 8081, 8082, 8083, 0];

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await listen(flags, flags.port === undefined ? USUAL_PORTS : [flags.port]);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
  if (flags.json) printJson({ address: server.url, ...server.info });
  else print(...welcome(server));
}

async function listen(flags: ServeFlags, [port, ...others]: readonly number[]): Promise<Server> {
  // A family at a terminal wants the address, and not a log scrolling it away.
  const logLevel = flags.logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  const store = await openStore(flags.database ?? defaultDatabase());
  try {
    return await startServer({ ...flags, store, port, logLevel });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE" && others.length > 0) return listen(flags, others);
    const reason = code === "EADDRINUSE" ? "another program is using it" : message;
    throw new LaddersError("file", `Cannot listen on port ${port}: ${reason}. Try another --port or --host.`);
  }
}

function welcome({ url, info }: Server): string[] {
  const ready = `Snakes and Ladders is ready at ${harmless(url)}`;
  if (info.reach === "computer")
    return [ready, "Only this computer can reach it. To play with phones on your network, add --host 0.0.0.0"];
  const who = info.reach === "network" ? "On this network" : "From anywhere";
  return [ready, `${who}: ${harmless(info.url)}`, renderUnicodeCompact(info.url, { border: 2 })];
}
