import { useEffect, useState } from "preact/hooks";
import type { OnlineGame } from "../../protocol/online-game.js";
import { waitLeftMs } from "../../protocol/permissions.js";
import type { SessionState } from "./session/session.js";

/**
 * The seconds until others may act for someone, or 0. It redraws when the wait ends and, if `isShown`, every second
 * until then.
 */
export function useSecondsLeft(
  online: OnlineGame,
  { clockAhead }: SessionState,
  absentSeconds: number,
  isShown: boolean,
): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, waitLeftMs(online, Date.now() + clockAhead, absentSeconds));
  useEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => redraw(Date.now()), (isShown ? left % 1000 : left) + 50);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
