import type { ServerInfo } from "../../protocol/wire.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The page's address for other devices, and which of them can reach it. */
export function addressForOthers(info: ServerInfo): Pick<ServerInfo, "url" | "reach"> {
  // An address that got this device here from elsewhere is better than the server's guess at its own.
  const isOursBetter = info.reach !== "anyone" && !LOOPBACK.test(location.hostname);
  return isOursBetter ? { url: location.href, reach: "network" } : info;
}

/** Where a code is entered, as short as it can be typed: `example.org/join`. */
export function shortAddress(pageUrl: string): string {
  const { host, pathname } = new URL("join", pageUrl);
  return host + pathname;
}
