import { strToU8, zipSync } from "fflate";

const letterOf = (column) => String.fromCharCode(65 + column);
const xmlText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A cell is text, a number, or `{ attributes, xml }` for anything else. */
function cellXml(cell, reference, strings) {
  if (cell === "") return "";
  if (typeof cell === "number") return `<c r="${reference}"><v>${cell}</v></c>`;
  if (typeof cell === "string") return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  return `<c r="${reference}" ${cell.attributes}>${cell.xml}</c>`;
}

/** The parts of an xlsx file. Each sheet, by its name, is a list of rows or the XML of its rows. */
export function workbookParts(sheets, formatCodes = []) {
  const strings = [];
  const each = (items, write) => items.map(write).join("");
  const rowXml = (cells, at) =>
    `<row r="${at + 1}">${each(cells, (cell, column) => cellXml(cell, letterOf(column) + (at + 1), strings))}</row>`;
  const worksheets = Object.values(sheets).map((rows, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${typeof rows === "string" ? rows : each(rows, rowXml)}</sheetData></worksheet>`,
  ]);
  const names = Object.keys(sheets);
  const list = each(names, (name, at) => `<sheet name="${name}" r:id="id${at}"/>`);
  const links = each(names, (_, at) => `<Relationship Id="id${at}" Target="worksheets/sheet${at}.xml"/>`);
  const formats = each(formatCodes, (code, at) => `<numFmt numFmtId="${200 + at}" formatCode='${code}'/>`);
  const styles = each(formatCodes, (_, at) => `<xf numFmtId="${200 + at}"/>`);
  return {
    "xl/workbook.xml": `<workbook><sheets>${list}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats}</numFmts><cellXfs><xf/>${styles}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": `<sst>${each(strings, (text) => `<si><t>${xmlText(text)}</t></si>`)}</sst>`,
    ...Object.fromEntries(worksheets),
  };
}

export function zipped(parts) {
  const files = Object.entries(parts).map(([path, part]) => [path, typeof part === "string" ? strToU8(part) : part]);
  return zipSync(Object.fromEntries(files), { level: 1, mtime: "2020-01-02" });
}

export const workbook = (sheets, formatCodes = []) => zipped(workbookParts(sheets, formatCodes));

/** Makes every entry of a zip file claim that it unpacks to one byte. */
export function withFalseSizes(zip) {
  const bytes = Buffer.from(zip);
  for (const [signature, offset] of [
    ["PK\x03\x04", 22],
    ["PK\x01\x02", 24],
  ]) {
    for (let at = bytes.indexOf(signature); at >= 0; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(1, at + offset);
  }
  return bytes;
}
