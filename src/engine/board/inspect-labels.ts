import { fault } from "../common/errors.js";
import { limits } from "../common/limits.js";
import { hasLengthUpTo, isFields, isWhole } from "../common/unchecked.js";
import type { Label } from "../data/board-data.js";
import { type Findings, type ItemReader, readList } from "./inspect-list.js";
import { boardMessages } from "./messages.js";

const labelReader: ItemReader<Label> = {
  owner: "label",
  fields: ["at", "text"],
  example: '{"at": 5, "text": "7 x 8"}',
  read: ({ at, text }) => (typeof at === "number" && typeof text === "string" ? { at, text } : undefined),
};

/**
 * A board's valid labels. The first release ignored a field of this name, so a program may keep something else in it.
 * That is still ignored, where the board states version 1, or states none and has nothing there like a label.
 */
export function inspectLabels(labels: unknown, size: number, version: unknown, findings: Findings): Label[] {
  const found: Findings = { faults: [], warnings: [] };
  const valid = readLabels(labels ?? [], size, found);
  const hasLabel = Array.isArray(labels) && labels.some((entry) => isFields(entry) && "at" in entry && "text" in entry);
  if (found.faults.length > 0 && (version === 1 || (version === undefined && !hasLabel))) {
    findings.warnings.push({ code: "ignored", ...boardMessages.notLabels({ example: labelReader.example }) });
    return [];
  }
  for (const one of found.faults) findings.faults.push(one);
  for (const one of found.warnings) findings.warnings.push(one);
  return valid;
}

function readLabels(labels: unknown, size: number, findings: Findings): Label[] {
  const { faults, warnings } = findings;
  const most = limits.maxLabelLength;
  const placed = new Map<number, Label>();
  for (const label of readList(labels, labelReader, findings)) {
    const square = label.at;
    const other = placed.get(square);
    if (!isWhole(square, 1, size)) faults.push(fault("out-of-range", boardMessages.labelOutside({ square, size })));
    else if (!hasLengthUpTo(label.text, most)) {
      faults.push(fault("limit", boardMessages.labelLength({ square, most }), square));
    } else if (!other) placed.set(square, label);
    else if (other.text === label.text) warnings.push({ code: "repeated", ...boardMessages.repeatedLabel({ square }) });
    else faults.push(fault("duplicate-square", boardMessages.twoLabels({ square }), square));
  }
  return [...placed.values()];
}
