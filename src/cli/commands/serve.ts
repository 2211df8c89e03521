import fastify from "fastify";
import { LaddersError } from "../../engine/errors.js";
import { servePage } from "../../server/page.js";
import { print } from "../output.js";

export interface ServeFlags {
  readonly host?: string;
  readonly port?: number;
}

export async function serve({ host = "127.0.0.1", port = 8080 }: ServeFlags): Promise<void> {
  const app = fastify();
  await servePage(app);
  app.get("/healthz", () => ({ ok: true }));
  const address = await app.listen({ host, port }).catch((error: Error) => {
    throw new LaddersError("file", `Cannot listen on ${host}:${port}: ${error.message}. Try another --port.`);
  });
  print(`Snakes and Ladders is ready at ${address}`);
}
