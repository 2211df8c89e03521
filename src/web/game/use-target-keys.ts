import { useEffect } from "preact/hooks";

/** Number keys choose among the targets, so that the Roll button need never give up its focus. */
export function useTargetKeys(
  targets: readonly number[] | undefined,
  onChoose: ((square: number) => void) | undefined,
): void {
  useEffect(() => {
    const onKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      const square = targets?.[Number(key) - 1];
      if (square !== undefined && !ctrlKey && !metaKey && !altKey) onChoose?.(square);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
