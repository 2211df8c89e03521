// The route is in the URL's fragment, which browsers never send to a server, so game ids stay out of logs.

import { Observable, useObservable } from "./observable.js";

export const DESIGNER_HASH = "#design";

const address = new Observable({ hash: location.hash });
addEventListener("hashchange", () => address.update({ hash: location.hash }));

export interface Route {
  /** An online game's id. */
  readonly game: string | undefined;
  /** A shared board's code. */
  readonly board: string | undefined;
  readonly isDesigner: boolean;
}

export function useRoute(): Route {
  const { hash } = useObservable(address);
  const board = /^#board=(.*)/.exec(hash)?.[1];
  return { game: /^#game=([\w-]+)/.exec(hash)?.[1], board, isDesigner: hash === DESIGNER_HASH || board !== undefined };
}

export function gameHash(game: string): string {
  return `#game=${game}`;
}

export function boardHash(code: string): string {
  return `#board=${code}`;
}

export function goToGame(game: string): void {
  location.hash = gameHash(game);
}

export function goHome(): void {
  location.hash = "";
}
