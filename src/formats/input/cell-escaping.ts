// A spreadsheet runs a cell that starts with = + - or @, and readers trim cells. Text that either would harm is
// written as a JSON string between « and », which no spreadsheet acts on. Some split cells at a semicolon, so that is
// escaped too.

const HARMLESS = /^\p{L}([\p{L}\p{N} '!?&().-]*[\p{L}\p{N}!?).])?$/u;

const STARTS_A_FORMULA = /(^|[;\n])[\s"]*[=+\-@＝＋－＠]/;
/** A spreadsheet would save 1/2 again as a date, and 007 as 7. */
const CHANGED_BY_SPREADSHEETS = /^(\d+([/:-]\d+){1,2}|0\d+)$/;
const CHANGED_BY_READERS = /^[\s«]|\s$|(?!\n)[\p{Cc}\p{Cs}]/u;

/** Escapes all but plain words, which suits a name. */
export function escapeCell(text: string): string {
  return HARMLESS.test(text) ? text : escaped(text);
}

/** Escapes only what would come to harm, so that sentences and sums stay easy to edit. */
export function escapeSentence(text: string): string {
  const dangers = [STARTS_A_FORMULA, CHANGED_BY_SPREADSHEETS, CHANGED_BY_READERS];
  return dangers.some((danger) => danger.test(text)) ? escaped(text) : text;
}

function escaped(text: string): string {
  return `«${JSON.stringify(text).slice(1, -1).replaceAll(";", "\\u003b")}»`;
}

export function unescapeCell(cell: string): string {
  if (!cell.startsWith("«") || !cell.endsWith("»")) return cell;
  try {
    return JSON.parse(`"${cell.slice(1, -1)}"`);
  } catch {
    return cell;
  }
}
