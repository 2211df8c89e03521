import { useEffect, useState } from "preact/hooks";

/** The seconds until a time, or 0. It redraws when that comes and, if `isShown`, every second until then. */
export function useSecondsUntil(time: number, isShown = true): number {
  const [, redraw] = useState(0);
  const left = Math.max(0, time - Date.now());
  useEffect(() => {
    if (left === 0) return undefined;
    const timer = setTimeout(() => redraw(Date.now()), (isShown ? left % 1000 : left) + 50);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
