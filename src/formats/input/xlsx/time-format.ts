// A workbook stores a time as a share of a day. Its format, such as h:mm AM/PM or [mm]:ss.0, says how that is shown.

/** Quoted or escaped text, something in brackets, padding, AM/PM, a unit, or a share of a second. */
const PART = /"([^"]*)"|\\(.)|\[(h+|m+|s+)\]|\[[^\]]*\]|[_*].|(AM\/PM|A\/P)|(h+|m+|s+)|(?<=s\]?[.,])(0{1,3})/gi;
const HALF_OF_DAY = /AM\/PM|A\/P/i;
const SECONDS_IN_DAY = 86_400;

export function writeTime(days: number, code: string): string {
  const decimals = /s\]?[.,](0{1,3})/i.exec(code)?.[1]?.length ?? 0;
  const [whole = "", share = ""] = (days * SECONDS_IN_DAY).toFixed(decimals).split(".");
  const seconds = Number(whole);
  const elapsed = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60), s: seconds };
  const hour = elapsed.h % 24;
  const onClock = { h: HALF_OF_DAY.test(code) ? hour % 12 || 12 : hour, m: elapsed.m % 60, s: seconds % 60 };
  const digits = (unit: string, counts: typeof elapsed): string =>
    String(counts[unit.charAt(0).toLowerCase() as keyof typeof counts]).padStart(Math.min(unit.length, 2), "0");

  const written = code.replace(PART, (_, quoted, escaped, elapsedUnit, halves, unit, zeros) => {
    if (elapsedUnit) return digits(elapsedUnit, elapsed);
    if (unit) return digits(unit, onClock);
    if (halves) return halves.split("/")[hour < 12 ? 0 : 1];
    return zeros ? share : (quoted ?? escaped ?? "");
  });
  return written.trim();
}
