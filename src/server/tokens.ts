import { hash, randomBytes } from "node:crypto";

export const TOKEN_PATTERN = "^[A-Za-z0-9_-]{22,64}$";
export const GAME_ID_PATTERN = "^[A-Za-z0-9_-]{22}$";

export function newToken(): string {
  return randomBytes(24).toString("base64url");
}

/** Tokens are long and random, so a fast hash is enough to make a stolen database useless for playing. */
export function hashOf(token: string): string {
  return hash("sha256", `token:${token}`, "base64url");
}

/** A game's id follows from its host's token. So creating it twice, even on two nodes, makes one game. */
export function gameIdFor(hostToken: string): string {
  return hash("sha256", `game:${hostToken}`, "base64url").slice(0, 22);
}

export function raceIdFor(hostToken: string): string {
  return hash("sha256", `race:${hostToken}`, "base64url").slice(0, 22);
}

/** The id of a game that the server makes to follow another. No host's token leads to it, so no client can take it. */
export function nextGameIdFor(secret: string, settings: string): string {
  return hash("sha256", `next:${secret}:${settings}`, "base64url").slice(0, 22);
}

/** Whoever knows an id can watch and join, so logs show only enough of it to tell games apart. */
export function shortId(id: string): string {
  // The logs of races and codes have a word before the id. Six characters would be the whole of a code.
  return id.startsWith("code ") ? "code" : id.slice(0, id.indexOf(" ") + 7);
}
