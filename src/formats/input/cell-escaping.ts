// A spreadsheet runs a cell that starts with = + - or @, and readers trim cells. Text that either would harm is
// written as a JSON string between « and », which no spreadsheet acts on. Some split cells at a semicolon, so that is
// escaped too.

const HARMLESS = /^\p{L}([\p{L}\p{N} '!?&().-]*[\p{L}\p{N}!?).])?$/u;

export function escapeCell(text: string): string {
  return HARMLESS.test(text) ? text : `«${JSON.stringify(text).slice(1, -1).replaceAll(";", "\\u003b")}»`;
}

export function unescapeCell(cell: string): string {
  if (!cell.startsWith("«") || !cell.endsWith("»")) return cell;
  try {
    return JSON.parse(`"${cell.slice(1, -1)}"`);
  } catch {
    return cell;
  }
}
