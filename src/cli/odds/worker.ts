import { parentPort, workerData } from "node:worker_threads";
import { playBatch, type SimulationJob } from "../../analysis/simulation/batch.js";

parentPort?.on("message", (batch: number) => parentPort?.postMessage(playBatch(workerData as SimulationJob, batch)));
