import { type Request, replyTo } from "./jobs.js";

addEventListener("message", ({ data }: MessageEvent<Request>) => postMessage(replyTo(data)));
