import { report } from "./measure.js";
import { post } from "./online-http.js";
import { startGame } from "./online-ours.js";
import type { ServerProcess } from "./online-process.js";

const OPEN_GAMES = [0, 100, 1000, 10_000];
const AT_ONCE = 100;

/** Fills a fresh node with games. Its own gauge gives the count, since it forgets games that stand idle. */
export async function reportMemory(node: ServerProcess): Promise<void> {
  let opened = 0;
  for (const wanted of OPEN_GAMES) {
    for (; opened < wanted; opened += AT_ONCE) {
      await Promise.all(Array.from({ length: AT_ONCE }, () => openGame(node.url)));
    }
    const { residentBytes } = await node.usage();
    report(`${(await gamesInMemory(node.url)).toLocaleString("en")} games`, residentBytes / 2 ** 20, "MiB");
  }
}

async function openGame(server: string): Promise<void> {
  const { path, tokens } = await startGame(server);
  await post(`${server}${path}/roll`, { roll: 0 }, tokens[0]);
}

async function gamesInMemory(server: string): Promise<number> {
  const metrics = await (await fetch(`${server}/metrics`)).text();
  return Number(/^ladders_games_in_memory (\d+)$/m.exec(metrics)?.[1]);
}
