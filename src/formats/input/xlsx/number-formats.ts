// A workbook stores 50%, 3/4, $2.50 and dates as bare numbers. These are turned back into what their author saw.

import { plainNumber } from "../numbers.js";
import { elementsAt, type XmlElement } from "../xml.js";
import { writeTime } from "./time-format.js";

/** The formats that a workbook uses by number alone. Of a date, only the kind matters. */
const BUILT_IN: Readonly<Record<string, string>> = {
  2: "0.00",
  9: "0%",
  10: "0.00%",
  12: "# ?/?",
  13: "# ??/??",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  ...Object.fromEntries([14, 15, 16, 17, 22].map((id) => [id, "d"])),
};
const LONGEST_FORMAT = 255;
const LARGEST_DENOMINATOR = 100;
const DAY_MILLISECONDS = 86_400_000;
/** The number of 1 January 1970 among a workbook's days. */
const UNIX_EPOCH_DAY = 25_569;
const LAST_DAY = 2_958_465;

export interface NumberFormat {
  readonly isDate: boolean;
  write(value: number): string;
}

/** The format of each cell style, by the style's number. */
export function numberFormats(styles: XmlElement | undefined, firstDay: number): NumberFormat[] {
  const own = elementsAt(styles, "numFmts", "numFmt").map(({ attributes }) => [
    attributes.numFmtId,
    attributes.formatCode,
  ]);
  const codes = Object.entries<string | undefined>({ ...BUILT_IN, ...Object.fromEntries(own) });
  const formats = new Map(codes.map(([id, code = ""]) => [id, formatOf(code.slice(0, LONGEST_FORMAT), firstDay)]));
  const general = formatOf("", firstDay);
  return elementsAt(styles, "cellXfs", "xf").map(({ attributes }) => formats.get(attributes.numFmtId ?? "") ?? general);
}

function formatOf(code: string, firstDay: number): NumberFormat {
  const [forPositive = ""] = code.split(";");
  const marks = forPositive.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/[dy]/i.test(marks) && !/standard/i.test(marks)) {
    return { isDate: true, write: (value) => dateOf(value + firstDay) ?? plainNumber(value) };
  }
  return { isDate: false, write: writerOf(marks, forPositive.replaceAll("[$", "[")) };
}

function writerOf(marks: string, code: string): NumberFormat["write"] {
  if (/h|ss|:s/i.test(marks) || /\[(h+|m+|s+)\]/i.test(code)) {
    return (value) => (isInCalendar(value) ? writeTime(value, code) : plainNumber(value));
  }
  if (marks.includes("%")) return (value) => `${plainNumber(value * 100)}%`;
  if (marks.includes("?/")) return (value) => fraction(value, /[#0] /.test(marks));

  const decimals = /\.(0{1,15})/.exec(marks)?.[1]?.length ?? 0;
  // Zeros are added, but no digit is dropped: a key is never rounded.
  const digits = (value: number): string =>
    decimals > 0 && Number(value.toFixed(decimals)) === Number(plainNumber(value))
      ? value.toFixed(decimals)
      : plainNumber(value);
  const currency = /\p{Sc}/u.exec(code);
  if (!currency) return digits;
  const comesFirst = currency.index < code.search(/[#0][^\]]*$/);
  return (value) => (comesFirst ? `${currency[0]}${digits(value)}` : `${digits(value)} ${currency[0]}`);
}

function isInCalendar(day: number): boolean {
  return day >= 0 && day <= LAST_DAY;
}

function dateOf(day: number): string | undefined {
  if (!isInCalendar(day)) return undefined;
  return new Date(Math.round((day - UNIX_EPOCH_DAY) * DAY_MILLISECONDS)).toISOString().slice(0, 10);
}

function fraction(value: number, isMixed: boolean): string {
  for (let below = 2; below <= LARGEST_DENOMINATOR && !Number.isInteger(value); below++) {
    const above = Math.round(value * below);
    if (Math.abs(value * below - above) > 1e-9) continue;
    return isMixed && value > 1 ? `${Math.floor(value)} ${above % below}/${below}` : `${above}/${below}`;
  }
  return plainNumber(value);
}
