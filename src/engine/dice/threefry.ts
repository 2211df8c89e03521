// Threefry-2x32 with 20 rounds, from Salmon, Moraes, Dror and Shaw, "Parallel Random Numbers: As Easy as 1, 2, 3" (2011).
// It maps a key and a counter straight to random bits, so roll 90,000 costs no more to find than roll 0.

const PARITY = 0x1bd11bda;

/** Writes the two words for a key and a counter into `out`, low byte first. */
export function threefry(key0: number, key1: number, counter0: number, counter1: number, out: DataView): void {
  let keyA = key0;
  let keyB = key1;
  let keyC = key0 ^ key1 ^ PARITY;
  let a = (counter0 + keyA) | 0;
  let b = (counter1 + keyB) | 0;
  for (let group = 1; group <= 5; group++) {
    const isOdd = (group & 1) === 1;
    a = (a + b) | 0;
    b = rotate(b, isOdd ? 13 : 17) ^ a;
    a = (a + b) | 0;
    b = rotate(b, isOdd ? 15 : 29) ^ a;
    a = (a + b) | 0;
    b = rotate(b, isOdd ? 26 : 16) ^ a;
    a = (a + b) | 0;
    b = rotate(b, isOdd ? 6 : 24) ^ a;

    const spent = keyA;
    keyA = keyB;
    keyB = keyC;
    keyC = spent;
    a = (a + keyA) | 0;
    b = (b + keyB + group) | 0;
  }
  out.setInt32(0, a, true);
  out.setInt32(4, b, true);
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
