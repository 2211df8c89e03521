/** A copy of a list in which neither the list nor its items can be changed. */
export function frozenList<Item>(items: readonly Item[]): readonly Item[] {
  return Object.freeze(items.map((item) => Object.freeze(item)));
}
