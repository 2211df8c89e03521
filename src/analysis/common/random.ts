import { threefry } from "../../engine/dice/threefry.js";

/** A seed, hashed. */
export type RandomKey = readonly [number, number];

/**
 * xoshiro128** by Blackman and Vigna (2018). A simulation needs millions of numbers a second, so it uses this rather
 * than the game's slower dice, which can compute any roll from its index.
 */
export class Random {
  readonly #state: Int32Array;
  readonly #words = new Int32Array(256);
  #used = this.#words.length;

  constructor(state: Int32Array) {
    this.#state = state;
  }

  /** One of a key's many unrelated streams. */
  static stream([key0, key1]: RandomKey, index: number): Random {
    const words = new DataView(new ArrayBuffer(8));
    const state = [0, 1].flatMap((half) => {
      threefry(key0, key1, index, half, words);
      return [words.getInt32(0, true), words.getInt32(4, true)];
    });
    return new Random(Int32Array.from(state));
  }

  /** Fills a list with the next words. Working in bulk keeps the state in registers. */
  fill(words: Int32Array): void {
    const state = this.#state;
    let s0 = state[0]!;
    let s1 = state[1]!;
    let s2 = state[2]!;
    let s3 = state[3]!;
    for (let at = 0; at < words.length; at++) {
      const scrambled = Math.imul(s1, 5);
      words[at] = Math.imul((scrambled << 7) | (scrambled >>> 25), 9);
      const shifted = s1 << 9;
      s2 ^= s0;
      s3 ^= s1;
      s1 ^= s2;
      s0 ^= s3;
      s2 ^= shifted;
      s3 = (s3 << 11) | (s3 >>> 21);
    }
    state.set([s0, s1, s2, s3]);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    if (this.#used === this.#words.length) {
      this.fill(this.#words);
      this.#used = 0;
    }
    return (this.#words[this.#used++]! >>> 0) / 2 ** 32;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.fraction() * items.length)]!;
  }
}
