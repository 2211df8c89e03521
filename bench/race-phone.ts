// A pupil's phone or a teacher's projector, which makes the requests that the page makes in a race.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { RaceAnswered, RaceCreated, RaceRolled, RaceSocketMessage } from "../src/protocol/race-wire.js";
import { PROTOCOL_VERSION } from "../src/protocol/wire.js";
import type { Prompt } from "../src/questions/dealing.js";
import { post } from "./online-http.js";
import { pageFiles } from "./school.js";
import { Phone, type School } from "./school-phone.js";

/** A pupil rolls or answers this often. */
export const ACT_EVERY_MS = 3000;
const ENTRANCE_EVERY_MS = 4000;

/** Half are typed, and half have four options. */
const QUESTIONS = Array.from({ length: 40 }, (_, n) => ({
  text: `${n + 2} × 7 = ?`,
  right: [`${7 * (n + 2)}`],
  ...(n % 2 === 0 && { wrong: [1, 2, 3].map((more) => `${7 * (n + 2) + more}`) }),
}));
/** A snake or a ladder every ten squares, and too long for anyone to finish. */
const BOARD = {
  size: 600,
  jumps: Array.from({ length: 59 }, (_, n) => ({ from: 10 * n + 9, to: 10 * n + (n % 2 === 0 ? 14 : 2) })),
};

export class RacePhone extends Phone {
  /** Of the bodies of its replies in play, and of its socket's messages. */
  bytesReceived = 0;
  readonly #school: School;
  readonly #token = randomUUID();
  #race = "";
  #socket: WebSocket | undefined;
  #rolls = 0;
  #question: Prompt | undefined;

  constructor(school: School) {
    super(school);
    this.#school = school;
  }

  /** The files are thrown away unread. Keeping a thousand a second would take a core from the server. */
  async loadPage(): Promise<void> {
    const options = { agent: this.agent, headers: { "accept-encoding": "gzip" } };
    for (const path of pageFiles()) {
      const [response] = await once(get(this.#school.url + path, options), "response");
      if (response.statusCode !== 200) this.#school.refusals++;
      await once(response.resume(), "end");
    }
  }

  /** Creates a race, shows its lobby, and returns its code. */
  async host(): Promise<string> {
    const settings = { board: BOARD, deck: { questions: QUESTIONS }, token: this.#token };
    const { id, code }: RaceCreated = JSON.parse(String(await this.call("/api/races", settings)));
    await this.call("/api/info");
    await this.#follow(`/api/races/${id}`);
    return code;
  }

  async start(): Promise<void> {
    await this.call(`${this.#race}/start`, {}, this.#token);
    await this.call(this.#race, undefined, this.#token);
  }

  /** The page reads the entrance again and again while a name is being typed. */
  async enter(code: string, name: string, typingMs = 0): Promise<void> {
    const race = `/api/races/${JSON.parse(String(await this.call(`/api/codes/${code}`))).race}`;
    await this.call(`${race}/entrance`);
    for (let typed = 0; typed < typingMs; typed += ENTRANCE_EVERY_MS) {
      await sleep(ENTRANCE_EVERY_MS);
      await this.call(`${race}/entrance`);
    }
    await this.call(`${race}/players`, { name, picture: "fox", entropy: randomUUID(), token: this.#token });
    await this.#follow(race);
  }

  /** One stored command: a roll, or the answer to its question. One answer in four is a guess. */
  async act(): Promise<void> {
    const [roll, question] = [this.#rolls, this.#question];
    const key = QUESTIONS.find(({ text }) => text === question?.text)?.right[0];
    const answer = Math.random() < 0.25 ? (question?.options?.[0] ?? "1") : key;
    const [command, body] = question ? ["answer", { roll, answer }] : ["roll", { roll }];
    // `call` would cost the load generator more than a command costs the server. A refusal here fails the run.
    const url = `${this.#school.url}${this.#race}/${command}`;
    const reply = await post<RaceRolled | RaceAnswered>(url, body, this.#token, this.agent);
    this.bytesReceived += Buffer.byteLength(JSON.stringify(reply));
    this.#question = "question" in reply ? reply.question : undefined;
    if ("moves" in reply) this.#rolls++;
  }

  get isConnected(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  override switchOff(): void {
    this.#socket?.terminate();
    super.switchOff();
  }

  /** Reads the view, and resolves once the socket has had its first snapshot. */
  async #follow(race: string): Promise<void> {
    this.#race = race;
    const socket = new WebSocket(`${this.#school.url.replace("http", "ws")}${race}/live?protocol=${PROTOCOL_VERSION}`);
    this.#socket = socket;
    const isAdmitted = new Promise<boolean>((resolve) => {
      socket.on("open", () => socket.send(JSON.stringify({ tokens: [this.#token] })));
      socket.on("error", () => resolve(false)).on("close", () => resolve(false));
      socket.on("message", (data: Buffer) => {
        this.bytesReceived += data.length;
        if ((JSON.parse(String(data)) as RaceSocketMessage).type === "snapshot") resolve(true);
      });
    });
    await this.call(race, undefined, this.#token);
    if (!(await isAdmitted)) this.#school.refusals++;
  }
}
