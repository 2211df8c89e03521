/**
 * Replaces the platform's randomness with a repeatable sequence. Its source text is sent to pages and to servers'
 * processes, so it may use nothing from outside its own body.
 * @param {string} seed
 */
export function seedRandomness(seed) {
  /** @param {string} name */
  function sequence(name) {
    let state = 0;
    for (const character of name) state = Math.imul(state ^ (character.codePointAt(0) ?? 0), 0x01000193);
    // SplitMix32.
    return () => {
      state = (state + 0x9e3779b9) | 0;
      let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
      return (mixed ^ (mixed >>> 15)) >>> 0;
    };
  }
  // Two sequences, because how often the page calls `Math.random` depends on timing, which must not change the dice.
  const [nextNumber, nextByte] = [sequence(`numbers ${seed}`), sequence(`bytes ${seed}`)];
  Math.random = () => nextNumber() / 2 ** 32;
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) array[index] = nextByte();
    return array;
  };
}
