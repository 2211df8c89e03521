import { parentPort, workerData } from "node:worker_threads";
import { type Job, playBatch } from "../../analysis/simulation/batch.js";

parentPort?.on("message", (batch: number) => parentPort?.postMessage(playBatch(workerData as Job, batch)));
