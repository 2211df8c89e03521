import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.88, 0.77, 0.68, 0.6];

/**
 * Sets `--fit` on an element to the largest of the font scales at which `text` is not cut off.
 * At the last of them, the element also has `data-smallest`.
 */
export function useFitText<Box extends HTMLElement>(text: string, scales = SCALES): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    // Observing also calls it once, before the next paint.
    const observer = new ResizeObserver(() => {
      for (const scale of scales) {
        element.style.setProperty("--fit", `${scale}`);
        element.toggleAttribute("data-smallest", scale === scales.at(-1));
        if (element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1) return;
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);
  return box;
}
