// Ways to meddle with a database behind a server's back.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { TLSSocket } from "node:tls";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { sql } from "./server.js";

export async function execute(database, statements) {
  if (database.startsWith("postgres:")) return void (await sql(database, statements));
  const file = new Database(database);
  file.exec(`PRAGMA busy_timeout = 5000; ${statements}`);
  file.close();
}

/** A way to PostgreSQL that can be paused. Given a key and a certificate, it speaks TLS as PostgreSQL would. */
export async function relayTo(database, tls = undefined) {
  const url = new URL(database);
  const { hostname, port } = url;
  const sockets = new Set();
  let isPaused = false;
  const relay = createServer({ allowHalfOpen: true }, async (plain) => {
    sockets.add(plain.on("error", () => {}));
    if (isPaused) return;
    let client = plain;
    if (tls) {
      await once(plain, "data");
      plain.write("S");
      client = new TLSSocket(plain, { isServer: true, ...tls }).on("error", () => {});
    }
    const upstream = connect(Number(port), hostname).on("error", () => {});
    sockets.add(upstream);
    client.pipe(upstream).pipe(client);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  url.port = relay.address().port;
  const pause = () => {
    isPaused = true;
    for (const socket of sockets) socket.unpipe().pause();
  };
  return { url: url.href, pause };
}
