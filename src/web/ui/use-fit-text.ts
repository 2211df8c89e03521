import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.88, 0.77, 0.68, 0.6];

/** Sets `--fit` on an element to the largest font scale at which `text` is not cut off. */
export function useFitText<Box extends HTMLElement>(text: string): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    // Observing also calls it once, before the next paint.
    const observer = new ResizeObserver(() => {
      for (const scale of SCALES) {
        element.style.setProperty("--fit", `${scale}`);
        if (element.scrollHeight <= element.clientHeight + 1) return;
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);
  return box;
}
