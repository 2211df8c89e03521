import { type Fault, fault, LaddersError, type Warning } from "../common/errors.js";
import { ignoredFields } from "../common/ignored-fields.js";
import { limits } from "../common/limits.js";
import { excerpt, type Fields, isFields } from "../common/unchecked.js";
import { boardMessages } from "./messages.js";

/** What has been found wrong with a board so far. */
export interface Findings {
  readonly faults: Fault[];
  readonly warnings: Warning[];
}

export interface ItemReader<Item> {
  readonly owner: "jump" | "square" | "label";
  readonly fields: readonly string[];
  readonly example: string;
  read(fields: Fields): Item | undefined;
}

/** More than a board has squares, to allow for repeats. It bounds the faults, since each entry may get one. */
const LONGEST_LIST = 10 * limits.maxSquares;

/** The entries of one of a board's lists that have the right shape. */
export function readList<Item>(
  list: unknown,
  { owner, fields, example, read }: ItemReader<Item>,
  { faults, warnings }: Findings,
): Item[] {
  const field = `${owner}s`;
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
