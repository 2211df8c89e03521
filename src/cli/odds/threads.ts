import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { playBatch, type SimulationJob } from "../../analysis/simulation/batch.js";
import { Tally, type TallyData } from "../../analysis/simulation/tally.js";

/**
 * Plays a job's batches on worker threads. Each takes the next batch as it comes free,
 * but the results are added up in the batches' own order, so that not even rounding depends on the threads.
 */
export async function playOnThreads(
  job: SimulationJob,
  threads: number,
  onProgress: (games: number) => void,
): Promise<Tally> {
  const total = new Tally(job.compiled.seats.length);
  const waiting = new Map<number, TallyData>();
  let started = 0;
  let added = 0;

  const work = async (play: (batch: number) => Promise<TallyData>): Promise<void> => {
    while (started < job.batches && total.unfinished === 0) {
      const batch = started++;
      waiting.set(batch, await play(batch));
      for (let next = waiting.get(added); next; next = waiting.get(added)) {
        total.merge(next);
        waiting.delete(added++);
      }
      onProgress(total.rounds.count);
    }
  };

  const count = Math.min(threads, job.batches);
  if (count === 1) {
    await work((batch) => setImmediate(playBatch(job, batch)));
    return total;
  }
  const workerData = inSharedMemory(job);
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL("worker.js", import.meta.url), { workerData }),
  );
  try {
    await Promise.all(workers.map((worker) => work((batch) => playOn(worker, batch))));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}

/** A large board's tables take tens of megabytes, of which each thread would otherwise get a copy. */
function inSharedMemory(job: SimulationJob): SimulationJob {
  const copies = new Map<Int32Array, Int32Array>();
  const shared = (table: Int32Array): Int32Array => {
    const known = copies.get(table);
    if (known) return known;
    const copy = new Int32Array(new SharedArrayBuffer(table.byteLength));
    copy.set(table);
    copies.set(table, copy);
    return copy;
  };
  const seats = job.compiled.seats.map((seat) => ({
    ...seat,
    moves: shared(seat.moves),
    squares: shared(seat.squares),
  }));
  return { ...job, compiled: { ...job.compiled, seats } };
}

async function playOn(worker: Worker, batch: number): Promise<TallyData> {
  worker.postMessage(batch);
  const [tally] = await once(worker, "message");
  return tally;
}
