// For checking what comes out of storage.

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isListOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.every(isItem);
}
