// Unpacks raw DEFLATE (RFC 1951). The platform's `DecompressionStream` is asynchronous, and a library would be one more
// dependency for every app that reads a link.

/** A canonical Huffman code: for each length in bits, its symbols in order. */
type Code = readonly (readonly number[])[];

const LONGEST_CODE = 15;
const END_OF_BLOCK = 256;
const LAST_LENGTH_SYMBOL = 285;
const LAST_DISTANCE_SYMBOL = 29;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Throws if the data is damaged. Stops soon after `mostBytes`, so a longer result shows that there was too much. */
export function inflate(packed: Uint8Array, mostBytes: number): Uint8Array {
  const input = new BitReader(packed);
  const output: number[] = [];
  let fixed: [Code, Code] | undefined;
  for (let isLast = false; !isLast && output.length <= mostBytes; ) {
    isLast = input.bits(1) === 1;
    const type = input.bits(2);
    if (type === 0) copyStored(input, output);
    else if (type === 1) {
      fixed ??= fixedCodes();
      copyCoded(input, fixed, output, mostBytes);
    } else if (type === 2) copyCoded(input, readCodes(input), output, mostBytes);
    else throw new RangeError("Unknown type of block");
  }
  return Uint8Array.from(output);
}

function copyStored(input: BitReader, output: number[]): void {
  input.skipToNextByte();
  const length = input.bits(16);
  if (input.bits(16) !== (length ^ 0xffff)) throw new RangeError("A block's length fails its check");
  for (let count = 0; count < length; count++) output.push(input.bits(8));
}

/** Each symbol is a byte, or a length and then a distance, which repeat some of the output. */
function copyCoded(input: BitReader, [symbols, distances]: [Code, Code], output: number[], mostBytes: number): void {
  while (output.length <= mostBytes) {
    const symbol = input.symbol(symbols);
    if (symbol === END_OF_BLOCK) return;
    if (symbol < END_OF_BLOCK) {
      output.push(symbol);
      continue;
    }
    const length = symbol === LAST_LENGTH_SYMBOL ? 258 : 3 + readNumber(input, symbol - END_OF_BLOCK - 1, 4);
    const distanceSymbol = input.symbol(distances);
    const from = output.length - 1 - readNumber(input, distanceSymbol, 2);
    if (symbol > LAST_LENGTH_SYMBOL || distanceSymbol > LAST_DISTANCE_SYMBOL || from < 0)
      throw new RangeError("A repeat is out of range");
    for (let at = from; at < from + length; at++) output.push(output[at] ?? 0);
  }
}

/** Small numbers have a symbol each. After those, each `group` of symbols is followed by one more bit than the last. */
function readNumber(input: BitReader, symbol: number, group: number): number {
  const extraBits = Math.floor(symbol / group) - 1;
  return extraBits <= 0 ? symbol : ((group + (symbol % group)) << extraBits) + input.bits(extraBits);
}

function fixedCodes(): [Code, Code] {
  return [codeOf(new Array(288).fill(8).fill(9, 144, 256).fill(7, 256, 280)), codeOf(new Array(32).fill(5))];
}

/** A block's own two codes, whose lengths are themselves in a code. */
function readCodes(input: BitReader): [Code, Code] {
  const [symbolCount, distanceCount, lengthCount] = [257 + input.bits(5), 1 + input.bits(5), 4 + input.bits(4)];
  const lengthsOfLengths: number[] = [];
  for (const symbol of CODE_LENGTH_ORDER.slice(0, lengthCount)) lengthsOfLengths[symbol] = input.bits(3);
  const lengthCode = codeOf(lengthsOfLengths);
  const lengths: number[] = [];
  while (lengths.length < symbolCount + distanceCount) {
    const symbol = input.symbol(lengthCode);
    if (symbol <= LONGEST_CODE) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...new Array(3 + input.bits(2)).fill(lengths.at(-1)));
    else lengths.push(...new Array(symbol === 17 ? 3 + input.bits(3) : 11 + input.bits(7)).fill(0));
  }
  return [codeOf(lengths.slice(0, symbolCount)), codeOf(lengths.slice(symbolCount))];
}

function codeOf(lengths: readonly number[]): Code {
  const code = Array.from({ length: LONGEST_CODE }, (): number[] => []);
  for (const [symbol, length] of lengths.entries()) if (length > 0) code[length - 1]?.push(symbol);
  return code;
}

class BitReader {
  readonly #bytes: Uint8Array;
  #position = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A number whose lowest bit comes first. */
  bits(count: number): number {
    let value = 0;
    for (let place = 0; place < count; place++, this.#position++) {
      const byte = this.#bytes[this.#position >> 3];
      if (byte === undefined) throw new RangeError("The data is cut short");
      value |= ((byte >> (this.#position & 7)) & 1) << place;
    }
    return value;
  }

  symbol(code: Code): number {
    // How far the bits so far are past the first code of their length.
    let rank = 0;
    for (const symbols of code) {
      rank = 2 * rank + this.bits(1);
      const symbol = symbols[rank];
      if (symbol !== undefined) return symbol;
      rank -= symbols.length;
    }
    throw new RangeError("No symbol has this code");
  }

  skipToNextByte(): void {
    this.#position = 8 * Math.ceil(this.#position / 8);
  }
}
