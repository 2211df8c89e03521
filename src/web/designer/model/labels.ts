import type { Label } from "../../../engine/data/board-data.js";
import type { Design } from "../../boards/design.js";

export function labelAt({ labels }: Design, square: number): string | undefined {
  return labels?.find(({ at }) => at === square)?.text;
}

/** Writes each label in place of any on its square. One with no text only clears the square. */
export function withLabels(design: Design, written: readonly Label[]): Design {
  const squares = new Set(written.map(({ at }) => at));
  const labels = [
    ...(design.labels ?? []).filter(({ at }) => !squares.has(at)),
    ...written.map(({ at, text }) => ({ at, text: text.trim() })).filter(({ text }) => text !== ""),
  ].sort((one, other) => one.at - other.at);
  return labels.length > 0 ? { ...design, labels } : withoutLabels(design);
}

export function withLabel(design: Design, at: number, text: string): Design {
  return withLabels(design, [{ at, text }]);
}

export function withoutLabels({ labels, ...design }: Design): Design {
  return design;
}

/** The labels that a smaller size has left off the board. They come back if it grows. */
export function labelsPastTheEnd({ labels = [], size }: Design): Label[] {
  return labels.filter(({ at }) => at > size);
}
