import { useEffect } from "preact/hooks";

/** Keeps the screen on while people wait for their turn, or watch a projector. Over plain HTTP it cannot. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => (isWanted && navigator.wakeLock ? keepAwake() : undefined), [isWanted]);
}

/** Returns the way to let the screen sleep again. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = (): void => {
    lock = lock.then((held) =>
      held?.released === false || document.hidden ? held : navigator.wakeLock.request("screen").catch(() => undefined),
    );
  };
  request();
  // The browser lets go whenever the page is hidden, and may refuse a page that nobody has touched yet.
  const events = ["visibilitychange", "click"];
  for (const type of events) document.addEventListener(type, request);
  return () => {
    for (const type of events) document.removeEventListener(type, request);
    void lock.then((held) => held?.release());
  };
}
