// An online game's id follows the #, where browsers keep it out of requests and of servers' logs.

import { Store, useStore } from "./store.js";

const gameInAddress = (): string | undefined => /^#game=([\w-]+)/.exec(location.hash)?.[1];
const route = new Store({ game: gameInAddress() });
addEventListener("hashchange", () => route.update({ game: gameInAddress() }));

/** The online game that the address names, if any. */
export function useGameInAddress(): string | undefined {
  return useStore(route).game;
}

export function gameHash(game: string): string {
  return `#game=${game}`;
}

export function goToGame(game: string): void {
  location.hash = gameHash(game);
}

export function goHome(): void {
  location.hash = "";
}
