// An xlsx file is a zip of XML parts: a list of sheets, the sheets, the texts that they share, and their styles.

import { LaddersError, type Warning } from "../../../engine/common/errors.js";
import { fileMessages, fileWarnings } from "../messages.js";
import { MOST_ROWS_BEFORE_HEADER, type TableRow } from "../table.js";
import { elementsAt, parseXml, refuseIfCostlyXml, type XmlElement } from "../xml.js";
import { numberFormats } from "./number-formats.js";
import { unzipTexts } from "./unzip.js";
import { type Worksheet, WorksheetReader } from "./worksheet.js";

const NEEDED_PART = /^xl\/((worksheets\/)?[^/]+\.xml|_rels\/workbook\.xml\.rels)$/;
const MOST_DATES_NAMED = 20;
/** Workbooks from old Macs count their days from 1904, and not from 1900. */
const DAYS_TO_1904 = 1462;

/** Reads one sheet of a workbook: the first that has a header, or else the first that is not empty. */
export async function readWorkbook(
  zip: Uint8Array,
  isHeader: (cells: readonly string[]) => boolean,
): Promise<{ rows: readonly TableRow[]; warnings: Warning[] }> {
  const sheets = visibleSheets(await unzipTexts(zip, NEEDED_PART)).filter(({ rows }) => rows.length > 0);
  const hasHeader = ({ rows }: Worksheet): boolean =>
    rows.slice(0, MOST_ROWS_BEFORE_HEADER).some(({ cells }) => isHeader(cells));
  const chosen = sheets.find(hasHeader) ?? sheets[0];
  if (!chosen) return { rows: [], warnings: [] };

  const warnings = chosen.dates.slice(0, MOST_DATES_NAMED).map((at) => ({ code: "date", ...fileWarnings.date(at) }));
  const more = chosen.dates.length - MOST_DATES_NAMED;
  if (more > 0) warnings.push({ code: "date", ...fileWarnings.moreDates({ more }) });
  const others = sheets.filter((sheet) => sheet !== chosen).map(({ name }) => name);
  if (others.length > 0) warnings.push({ code: "ignored", ...fileWarnings.otherSheets({ read: chosen.name, others }) });
  return { rows: chosen.rows, warnings };
}

function visibleSheets(parts: Map<string, string>): (Worksheet & { name: string })[] {
  refuseIfCostlyXml([...parts.values()]);
  const take = (path: string): string | undefined => {
    const fullPath = `xl/${path.toLowerCase().replace(/^\/?xl\//, "")}`;
    const text = parts.get(fullPath);
    // A part that thousands of entries name must not be parsed for each.
    parts.delete(fullPath);
    return text;
  };
  const part = (path: string): XmlElement | undefined => {
    const text = take(path);
    return text === undefined ? undefined : orDamaged(() => parseXml(text));
  };
  const workbook = part("workbook.xml");
  if (!workbook) throw parts.size > 0 ? damaged() : new LaddersError("unreadable", fileMessages.otherArchive());

  const links = elementsAt(part("_rels/workbook.xml.rels"), "Relationship").map(({ attributes }) => attributes);
  const linksById = new Map(links.map((link) => [link.Id, link]));
  const isFrom1904 = /^(1|true)$/.test(elementsAt(workbook, "workbookPr")[0]?.attributes.date1904 ?? "");
  const stringsLink = links.find(({ Type }) => Type?.endsWith("/sharedStrings"));
  const strings = take(stringsLink?.Target ?? "sharedStrings.xml");
  const formats = numberFormats(part("styles.xml"), isFrom1904 ? DAYS_TO_1904 : 0);
  const reader = orDamaged(() => new WorksheetReader(strings, formats));

  return elementsAt(workbook, "sheets", "sheet").flatMap(({ attributes }) => {
    const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
    const link = linksById.get(id);
    if (/hidden/i.test(attributes.state ?? "") || link?.Type?.endsWith("/chartsheet")) return [];
    const sheet = take(link?.Target ?? "");
    if (!sheet) throw damaged();
    return { name: attributes.name ?? "", ...orDamaged(() => reader.read(sheet)) };
  });
}

/** A line of XML means nothing to someone who sees only the sheet. */
function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof LaddersError && error.code === "unreadable" ? damaged() : error;
  }
}

function damaged(): LaddersError {
  return new LaddersError("unreadable", fileMessages.damagedWorkbook());
}
