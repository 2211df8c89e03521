import { useEffect, useRef, useState } from "preact/hooks";
import type { Jobs } from "./jobs.js";
import type { Reply, Request } from "./worker.js";

type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0];
type Output<Name extends keyof Jobs> = ReturnType<Jobs[Name]>;

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** Runs a job off the main thread, so that the page never stalls on the odds. */
export function runJob<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    const request: Request = { id: ++lastId, name, input };
    waiting.set(request.id, (reply) => {
      waiting.delete(request.id);
      if ("error" in reply) reject(new Error(reply.error));
      else resolve(reply.output as Output<Name>);
    });
    worker ??= startWorker();
    worker.postMessage(request);
  });
}

/** Has the worker fetch the jobs that a game needs, in case the network goes before they are wanted. */
export function preloadJobs(): void {
  runJob("nothing", null).catch(() => {});
}

function startWorker(): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  started.onerror = () => {
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: "The worker could not be loaded." });
  };
  return started;
}

export interface JobResult<Value> {
  /** The latest result, or null if the job failed. */
  readonly value: Value | null | undefined;
  /** Whether that result is for the current key. */
  readonly isCurrent: boolean;
}

/**
 * Runs a job again whenever `key` changes, unless it is undefined. Only one runs at a time, so a key that is replaced
 * meanwhile is never run.
 */
export function useJobResult<Name extends keyof Jobs>(
  name: Name,
  key: unknown,
  input: () => Input<Name>,
): JobResult<Output<Name>> {
  const [last, setLast] = useState<{ key: unknown; value: Output<Name> | null }>();
  const isRunning = useRef(false);
  const isCurrent = last !== undefined && last.key === key;
  useEffect(() => {
    if (isCurrent || isRunning.current || key === undefined) return;
    isRunning.current = true;
    runJob(name, input())
      .catch(() => null)
      .then((value) => {
        isRunning.current = false;
        setLast({ key, value });
      });
  });
  return { value: last?.value, isCurrent };
}
