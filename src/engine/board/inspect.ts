import { type Fault, fault, LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { excerpt, isFields, isWhole } from "../common/unchecked.js";
import { newestVersion, upgrade } from "../common/version.js";
import { type BoardData, type Jump, nameOf, type SpecialSquare } from "../data/board-data.js";
import { inspectLabels } from "./inspect-labels.js";
import { type ItemReader, readList } from "./inspect-list.js";
import { optionFaults, validOptions } from "./inspect-rules.js";
import { inspectSquares } from "./inspect-squares.js";
import { boardMessages } from "./messages.js";
import { boardVersions } from "./versions.js";

/** What is wrong with a board. `data` holds its valid parts, so that an editor can go on with those. */
export interface BoardReport {
  readonly data: BoardData;
  readonly faults: readonly Fault[];
  readonly warnings: readonly Warning[];
}

const FIELDS = ["format", "version", "name", "size", "columns", "jumps", "squares", "labels", "rules"];

/** Finds every fault that a board has whatever the rules. Throws only if it has no usable size. */
export function inspectBoard(given: unknown): BoardReport {
  if (!isFields(given)) throw new LaddersError("unreadable", boardMessages.notAnObject({ found: excerpt(given) }));
  const newest = newestVersion(boardVersions);
  const { version = newest } = given;
  const upgraded = upgrade(boardVersions, version, given);
  const input = upgraded ?? given;

  const size = checkedSize(input.size);
  const { name, columns, rules = {} } = input;
  const faults: Fault[] = [];
  const warnings = ignoredFields("board", [input], FIELDS);

  if (!upgraded) faults.push(fault("unreadable", boardMessages.badVersion({ newest, found: excerpt(version) })));
  const isNameValid = name === undefined || typeof name === "string";
  if (!isNameValid) faults.push(fault("unreadable", boardMessages.badName({ found: excerpt(name) })));
  const areColumnsValid = columns === undefined || isWhole(columns, 1, size);
  if (!areColumnsValid) faults.push(fault("out-of-range", boardMessages.badColumns({ size, found: excerpt(columns) })));

  const placed = new Map<number, Jump | SpecialSquare>();
  const tryToPlace = (item: Jump | SpecialSquare): boolean => {
    const start = "at" in item ? item.at : item.from;
    const other = placed.get(start);
    if (other && nameOf(other) === nameOf(item)) {
      warnings.push({ code: "repeated", ...boardMessages.repeated({ item }) });
      return false;
    }
    const wrong = placementFault(item, start, other, size);
    if (wrong) faults.push(wrong);
    else placed.set(start, item);
    return !wrong;
  };
  const findings = { faults, warnings };
  const jumps = readList(input.jumps, jumpReader, findings).filter(tryToPlace);
  const squares = inspectSquares(input.squares, given.version, findings).filter(tryToPlace);
  const labels = inspectLabels(input.labels, size, given.version, findings);

  const data: BoardData = {
    name: isNameValid ? name : undefined,
    size,
    columns: areColumnsValid ? columns : undefined,
    jumps,
    squares,
    labels,
    rules: validOptions(rules),
  };
  return { data, faults: faults.concat(optionFaults(rules)), warnings };
}

export function checkedSize(size: unknown): number {
  const { minSquares: least, maxSquares: most } = limits;
  if (isWhole(size, least, most)) return size;
  const code = typeof size === "number" ? "limit" : "unreadable";
  throw new LaddersError(code, boardMessages.badSize({ least, most, found: excerpt(size) }));
}

const jumpReader: ItemReader<Jump> = {
  owner: "jump",
  fields: ["from", "to"],
  example: '{"from": 3, "to": 16}',
  read: ({ from, to }) => (typeof from === "number" && typeof to === "number" ? { from, to } : undefined),
};

function placementFault(
  item: Jump | SpecialSquare,
  start: number,
  other: Jump | SpecialSquare | undefined,
  size: number,
): Fault | undefined {
  const ends = "at" in item ? [item.at] : [item.from, item.to];
  const outside = ends.filter((square) => !isWhole(square, 1, size));
  if (outside.length > 0) return fault("out-of-range", boardMessages.outOfRange({ item, outside, size }), ...ends);
  if (ends[1] === start) return fault("jump-to-itself", boardMessages.jumpToItself({ item }), start);
  if (start === size) return fault("last-square", boardMessages.lastSquare({ item, size }), start);
  if (!other) return undefined;
  return fault("duplicate-square", boardMessages.duplicateSquare({ square: start, first: other, second: item }), start);
}
