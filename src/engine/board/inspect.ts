import { type Fault, fault, LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { type Fields, isFields, isWhole, listOf, quote } from "../common/unchecked.js";
import { newestVersion, upgrade } from "../common/version.js";
import { type BoardData, type Jump, nameOf, type SpecialSquare } from "./board-data.js";
import { optionFaults, soundOptions } from "./rules.js";
import { boardVersions } from "./versions.js";

/** What a look at a board found. `data` holds its sound parts, so that an editor can go on. */
export interface BoardReport {
  readonly data: BoardData;
  readonly faults: readonly Fault[];
  readonly warnings: readonly Warning[];
}

const FIELDS = ["format", "version", "name", "size", "columns", "jumps", "squares", "rules"];
/** Room for repeats. Every entry may get a fault of its own, so there has to be an end. */
const LONGEST_LIST = 10 * limits.maxSquares;

/** Finds every fault that a board has whatever the rules. Throws only if it has no usable size. */
export function inspectBoard(given: unknown): BoardReport {
  if (!isFields(given)) {
    throw new LaddersError("unreadable", `A board is an object with "size" and "jumps"; found ${quote(given)}.`);
  }
  const newest = newestVersion(boardVersions);
  const { version = newest } = given;
  const upgraded = upgrade(boardVersions, version, given);
  const input = upgraded ?? given;
  const size = checkedSize(input.size);
  const { name, columns, rules = {} } = input;
  const faults: Fault[] = [];
  const warnings = ignoredFields("A board", [input], FIELDS);

  if (!upgraded) faults.push(unreadable("version", `${newest}`, version));
  const nameIsSound = name === undefined || typeof name === "string";
  if (!nameIsSound) faults.push(unreadable("name", "text", name));
  const columnsAreSound = columns === undefined || isWhole(columns, 1, size);
  if (!columnsAreSound) {
    faults.push(fault("out-of-range", `"columns" must be a whole number from 1 to ${size}; found ${quote(columns)}.`));
  }

  const placed = new Map<number, Jump | SpecialSquare>();
  const place = (item: Jump | SpecialSquare): boolean => {
    const start = "at" in item ? item.at : item.from;
    const other = placed.get(start);
    if (other && nameOf(other) === nameOf(item)) {
      warnings.push({ code: "repeated", message: `The ${nameOf(item)} is given twice, and was kept once.` });
      return false;
    }
    const wrong = placementFault(item, start, other, size);
    if (wrong) faults.push(wrong);
    else placed.set(start, item);
    return !wrong;
  };
  const jumps = readList("jumps", input.jumps, readJump, faults, warnings).filter(place);
  const squares = readList("squares", input.squares ?? [], readSpecialSquare, faults, warnings).filter(place);

  const data: BoardData = {
    name: nameIsSound ? name : undefined,
    size,
    columns: columnsAreSound ? columns : undefined,
    jumps,
    squares,
    rules: soundOptions(rules),
  };
  return { data, faults: faults.concat(optionFaults(rules)), warnings };
}

export function checkedSize(size: unknown): number {
  const { minSquares, maxSquares } = limits;
  if (isWhole(size, minSquares, maxSquares)) return size;
  throw new LaddersError(
    typeof size === "number" ? "limit" : "unreadable",
    `A board's size is a whole number of squares from ${minSquares} to ${maxSquares}; found ${quote(size)}.`,
  );
}

interface ItemReader<Item> {
  readonly noun: string;
  readonly fields: readonly string[];
  readonly example: string;
  read(fields: Fields): Item | undefined;
}

const readJump: ItemReader<Jump> = {
  noun: "A jump",
  fields: ["from", "to"],
  example: '{"from": 3, "to": 16}',
  read: ({ from, to }) => (typeof from === "number" && typeof to === "number" ? { from, to } : undefined),
};

const readSpecialSquare: ItemReader<SpecialSquare> = {
  noun: "A square",
  fields: ["at", "effect"],
  example: '{"at": 12, "effect": "skip"}',
  read: ({ at, effect }) =>
    typeof at === "number" && typeof effect === "string" && effect !== "" ? { at, effect } : undefined,
};

function readList<Item>(
  key: string,
  list: unknown,
  reader: ItemReader<Item>,
  faults: Fault[],
  warnings: Warning[],
): Item[] {
  if (!Array.isArray(list)) {
    faults.push(unreadable(key, `a list such as [${reader.example}]`, list));
    return [];
  }
  if (list.length > LONGEST_LIST) {
    throw new LaddersError("limit", `A board lists at most ${LONGEST_LIST} "${key}"; found ${list.length}.`);
  }
  for (const warning of ignoredFields(reader.noun, list, reader.fields)) warnings.push(warning);
  const items: Item[] = [];
  for (const [index, entry] of list.entries()) {
    const item = isFields(entry) ? reader.read(entry) : undefined;
    if (item) items.push(item);
    else faults.push(unreadable(`${key}[${index}]`, `like ${reader.example}`, entry));
  }
  return items;
}

function unreadable(path: string, wanted: string, found: unknown): Fault {
  return fault("unreadable", `"${path}" must be ${wanted}; found ${quote(found)}.`);
}

function placementFault(
  item: Jump | SpecialSquare,
  start: number,
  other: Jump | SpecialSquare | undefined,
  size: number,
): Fault | undefined {
  const ends = "at" in item ? [item.at] : [item.from, item.to];
  const outside = ends.filter((square) => !isWhole(square, 1, size));
  if (outside.length > 0) {
    const message =
      `The ${nameOf(item)} names ${listOf(outside, "and")}, but the squares are 1 to ${size}. ` +
      "Use one of those, or change the board's size.";
    return fault("out-of-range", message, ...ends);
  }
  if (ends[1] === start) {
    return fault("jump-to-itself", `The ${nameOf(item)} ends where it starts. Move one end, or remove it.`, start);
  }
  if (start === size) {
    const message = `The ${nameOf(item)} is on the last square, ${size}, where the game is won. Move it to an earlier one.`;
    return fault("last-square", message, start);
  }
  if (other) {
    const message = `Square ${start} has both the ${nameOf(other)} and the ${nameOf(item)}. Move or remove one.`;
    return fault("duplicate-square", message, start);
  }
  return undefined;
}
