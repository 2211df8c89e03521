import { type Fault, fault, LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { excerpt, type Fields, isFields, isWhole } from "../common/unchecked.js";
import { newestVersion, upgrade } from "../common/version.js";
import { type BoardData, type Jump, nameOf, type SpecialSquare } from "../data/board-data.js";
import { optionFaults, validOptions } from "./inspect-rules.js";
import { boardMessages } from "./messages.js";
import { boardVersions } from "./versions.js";

/** What is wrong with a board. `data` holds its valid parts, so that an editor can go on with those. */
export interface BoardReport {
  readonly data: BoardData;
  readonly faults: readonly Fault[];
  readonly warnings: readonly Warning[];
}

const FIELDS = ["format", "version", "name", "size", "columns", "jumps", "squares", "rules"];
/** More than a board has squares, to allow for repeats. It bounds the faults, since each entry may get one. */
const LONGEST_LIST = 10 * limits.maxSquares;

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
  const jumps = readList("jumps", input.jumps, jumpReader, faults, warnings).filter(tryToPlace);
  const squares = readList("squares", input.squares ?? [], squareReader, faults, warnings).filter(tryToPlace);

  const data: BoardData = {
    name: isNameValid ? name : undefined,
    size,
    columns: areColumnsValid ? columns : undefined,
    jumps,
    squares,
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

interface ItemReader<Item> {
  readonly owner: "jump" | "square";
  readonly fields: readonly string[];
  readonly example: string;
  read(fields: Fields): Item | undefined;
}

const jumpReader: ItemReader<Jump> = {
  owner: "jump",
  fields: ["from", "to"],
  example: '{"from": 3, "to": 16}',
  read: ({ from, to }) => (typeof from === "number" && typeof to === "number" ? { from, to } : undefined),
};

const squareReader: ItemReader<SpecialSquare> = {
  owner: "square",
  fields: ["at", "effect"],
  example: '{"at": 12, "effect": "skip"}',
  read: ({ at, effect }) =>
    typeof at === "number" && typeof effect === "string" && effect !== "" ? { at, effect } : undefined,
};

function readList<Item>(
  field: string,
  list: unknown,
  { owner, fields, example, read }: ItemReader<Item>,
  faults: Fault[],
  warnings: Warning[],
): Item[] {
  if (!Array.isArray(list)) {
    faults.push(fault("unreadable", boardMessages.notAList({ field, example, found: excerpt(list) })));
    return [];
  }
  if (list.length > LONGEST_LIST) {
    throw new LaddersError("limit", boardMessages.listTooLong({ field, most: LONGEST_LIST, count: list.length }));
  }
  for (const warning of ignoredFields(owner, list, fields)) warnings.push(warning);
  const items: Item[] = [];
  for (const [index, entry] of list.entries()) {
    const item = isFields(entry) ? read(entry) : undefined;
    if (item) {
      items.push(item);
    } else {
      const message = boardMessages.badItem({ field: `${field}[${index}]`, example, found: excerpt(entry) });
      faults.push(fault("unreadable", message));
    }
  }
  return items;
}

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
