import { useEffect, useState } from "preact/hooks";
import type { Design } from "../boards/design.js";

/** The page cannot tell when a server comes back, so no refusal is shown for longer than this. */
const SHOWN_MS = 10_000;

/** Why a button did nothing. The reason goes when it may have stopped being true: on an edit, or on going online. */
export function useRefusal(design: Design): [reason: string | undefined, set: (reason: string | undefined) => void] {
  const [refusal, setRefusal] = useState<{ reason: string | undefined; design: Design }>();
  useEffect(() => {
    if (!refusal) return;
    const clear = (): void => setRefusal(undefined);
    const timer = setTimeout(clear, SHOWN_MS);
    addEventListener("online", clear);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", clear);
    };
  }, [refusal]);
  return [refusal?.design === design ? refusal.reason : undefined, (reason) => setRefusal({ reason, design })];
}
