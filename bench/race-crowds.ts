// The same load for each server: so many actors, each with one command at a time and two connections.

import { setMaxListeners } from "node:events";
import type { State } from "boardgame.io";
import { post } from "./online-http.js";
import type { ServerProcess } from "./online-process.js";
import { join } from "./online-theirs.js";
import { RacePhone } from "./race-phone.js";
import type { School } from "./school-phone.js";

/** A pupil in a race, or a pair on boardgame.io. */
interface Actor {
  /** Resolves with false, having sent nothing, once its game is over. */
  act(): Promise<boolean>;
}

export interface Crowd {
  readonly actors: readonly Actor[];
  /** By all of its pupils. */
  bytesReceived(): number;
  close(): void;
}

export const ACTORS = 900;
/** More would overflow the queue of connections that wait to be accepted. */
const ARRIVING_AT_ONCE = 300;

/** Races of this size that have started, each with its projector. */
export async function racesOf(size: number, { url }: ServerProcess): Promise<Crowd> {
  const school: School = { url, signal: new AbortController().signal, refusals: 0 };
  setMaxListeners(0, school.signal);
  const projectors = Array.from({ length: ACTORS / size }, () => new RacePhone(school));
  const codes = await Promise.all(projectors.map((projector) => projector.host()));
  const pupils = await arrive(async (index) => {
    const pupil = new RacePhone(school);
    await pupil.enter(codes[Math.floor(index / size)] ?? "", `Pupil ${index}`);
    return pupil;
  });
  await Promise.all(projectors.map((projector) => projector.start()));
  if (school.refusals > 0) throw new Error("A socket was refused.");
  return {
    actors: pupils.map((pupil) => ({ act: () => pupil.act().then(() => true) })),
    bytesReceived: () => pupils.reduce((sum, { bytesReceived }) => sum + bytesReceived, 0),
    close() {
      for (const phone of [...projectors, ...pupils]) phone.switchOff();
    },
  };
}

export async function pairsOnBoardgameIo({ url }: ServerProcess): Promise<Crowd> {
  const pairs = await arrive(async () => {
    const { matchID } = await post<{ matchID: string }>(`${url}/games/ladders/create`, { numPlayers: 2 });
    return [await join(url, matchID, "0", "Asha"), await join(url, matchID, "1", "Ben")];
  });
  return {
    actors: pairs.map(actorOf),
    bytesReceived: () => Number.NaN,
    close() {
      for (const { socket } of pairs.flat()) socket.close();
    },
  };
}

/** A move is done once its own player has heard of it, as a command is once it has been answered. */
function actorOf(players: readonly Awaited<ReturnType<typeof join>>[]): Actor {
  let [moves, isOver] = [0, false];
  let onHeard = (): void => {};
  for (const [seat, { socket }] of players.entries()) {
    socket.on("update", (_matchID: string, { _stateID, ctx }: State) => {
      if ((_stateID - 1) % players.length !== seat) return;
      [moves, isOver] = [_stateID, Boolean(ctx.gameover)];
      onHeard();
    });
  }
  return {
    act: () =>
      new Promise((resolve) => {
        if (isOver) return resolve(false);
        onHeard = () => resolve(true);
        players[moves % players.length]?.roll(moves);
      }),
  };
}

async function arrive<Arrival>(one: (index: number) => Promise<Arrival>): Promise<Arrival[]> {
  const arrivals: Arrival[] = [];
  while (arrivals.length < ACTORS) {
    arrivals.push(...(await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, (_, n) => one(arrivals.length + n)))));
  }
  return arrivals;
}
