// Numbers as people write them. They are compared as exact decimals: in floating point, 3.145 - 3.14 exceeds 0.005.

/** The number `digits / 10 ** places`. */
interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

interface Quantity {
  readonly value: Decimal;
  /** What "1,250" is if its comma is a decimal comma. */
  readonly otherValue?: Decimal;
  /** Whatever stands around the number, such as "$" or "cm". */
  readonly unit: string;
}

/** The pattern is slow to fail on a long run of digits. */
const LONGEST_QUANTITY = 100;
const QUANTITY = /^(\p{Sc}?) ?([+-]?) ?([\d.,]*\d(?:[ .,']\d+)*)\.?(?:e([+-]?\d{1,3}))? ?([\p{L}\p{Sc}%°].*)?$/u;

/** Each captures the whole part and the fraction. The first that fits is used. */
const NOTATIONS = [
  /^([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d+))?$/, // 1,000.5 and India's 1,00,000
  /^(\d*)(?:[.,](\d+))?$/, // 1000.5 and 1000,5
  /^([1-9]\d{0,2}(?:[ ']\d{3})+)(?:[.,](\d+))?$/, // 1 000,5
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/, // 1.000,5
];

/** Whether both texts are numbers, in the same unit and within the tolerance. They have been through `comparable`. */
export function isSameNumber(typedText: string, keyText: string, tolerance: number): boolean {
  const [typed, key] = [parseQuantity(typedText), parseQuantity(keyText)];
  const allowed = parseQuantity(String(tolerance))?.value;
  if (!typed || !key || !allowed || typed.unit !== key.unit) return false;
  // A key such as "007" is a code, and its zeros are part of it.
  if (/^0\d+$/.test(keyText) && tolerance === 0) return false;
  if (isWithin(typed.value, key.value, allowed)) return true;

  // "1,000" must not pass for 1. So such a comma is decimal only beside a number with three places, or a rounded one.
  const isDecimalBeside = ({ value }: Quantity) => value.places === 3 || (value.places > 0 && tolerance > 0);
  if (typed.otherValue && isDecimalBeside(key)) return isWithin(typed.otherValue, key.value, allowed);
  if (key.otherValue && isDecimalBeside(typed)) return isWithin(typed.value, key.otherValue, allowed);
  return false;
}

function parseQuantity(text: string): Quantity | null {
  if (text.length > LONGEST_QUANTITY) return null;
  const [, currency, sign, number, exponent = "0", unit = ""] = QUANTITY.exec(text) ?? [];
  const parts = number && NOTATIONS.map((notation) => notation.exec(number)).find(Boolean);
  if (!number || !parts) return null;
  const [, whole = "", fraction = ""] = parts;
  const digits = BigInt(sign + whole.replace(/\D/g, "") + fraction);
  const places = fraction.length - Number(exponent);
  return {
    value: { digits, places },
    ...(/^[1-9]\d{0,2},\d{3}$/.test(number) && { otherValue: { digits, places: places + 3 } }),
    unit: currency + unit,
  };
}

function isWithin(a: Decimal, b: Decimal, allowed: Decimal): boolean {
  const mostPlaces = Math.max(a.places, b.places, allowed.places);
  const scaled = ({ digits, places }: Decimal) => digits * 10n ** BigInt(mostPlaces - places);
  const gap = scaled(a) - scaled(b);
  return (gap < 0n ? -gap : gap) <= scaled(allowed);
}
