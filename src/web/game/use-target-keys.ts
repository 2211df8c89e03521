import { useEffect } from "preact/hooks";
import { targetForKey } from "../../board-view/targets.js";

/** Number keys choose among the targets, so that the Roll button need never give up its focus. */
export function useTargetKeys(
  targets: readonly number[] | undefined,
  onChoose: ((square: number) => void) | undefined,
): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const square = targetForKey(targets ?? [], event);
      if (square !== undefined) onChoose?.(square);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
