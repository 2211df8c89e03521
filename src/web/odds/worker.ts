import type { Jobs } from "./jobs.js";
import { plan } from "./plan.js";

export interface Request {
  readonly id: number;
  readonly name: keyof Jobs;
  readonly input: unknown;
}

export type Reply = { readonly id: number } & ({ readonly output: unknown } | { readonly error: string });

async function replyTo({ id, name, input }: Request): Promise<Reply> {
  try {
    // The first screen needs only `plan`, so the other jobs are fetched when one is first wanted.
    const job = name === "plan" ? plan : (await import("./jobs.js")).jobs[name];
    return { id, output: job(input as never) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await replyTo(data));
