import { beforeEach, expect, test, vi } from "vitest";
import { Counter, nextSquareOf } from "../../src/web/little/counter.js";

beforeEach(() => void vi.useFakeTimers());
const pass = (milliseconds: number) => vi.advanceTimersByTimeAsync(milliseconds);

/** Counts a roll of 3 from square 7, with a voice that takes `speakingMs` for anything. */
function countFrom7({ isBot = false, speakingMs = 0 } = {}) {
  const [said, shown]: [(string | number)[], number[]] = [[], []];
  const say = (words: string | number) => {
    said.push(words);
    return new Promise<void>((resolve) => setTimeout(resolve, speakingMs));
  };
  const counter = new Counter({
    sayRoll: () => say("roll"),
    saySquare: say,
    sayHint: () => say("hint"),
    sayOutcome: () => say("outcome"),
  });
  const cancellation = new AbortController();
  const onEnd = vi.fn();
  counter.walk({ from: 7, to: 10, isBot }, async (square) => void shown.push(square), cancellation.signal).then(onEnd);
  const tap = async (square: number | undefined, thenWait = 1000) => {
    counter.tap(square);
    await pass(thenWait);
  };
  return { counter, said, shown, tap, onEnd, cancellation };
}

test("a tap on the next square or on the piece steps once, counting on from where the piece stands", async () => {
  const { counter, said, shown, tap, onEnd } = countFrom7();
  await tap(8);
  expect([shown, nextSquareOf(counter.value.count)]).toEqual([[8], 9]);
  await tap(8);
  await tap(10);
  expect(shown).toEqual([8, 9, 10]);
  expect(said).toEqual(["roll", 8, 9, 10, "outcome"]);
  expect(onEnd).toHaveBeenCalled();
  expect(counter.value.count).toBeNull();
});

test.each([10, 7, 1, undefined])("from square 8, a tap on %s only points at the next square", async (square) => {
  const { counter, said, shown, tap } = countFrom7();
  await tap(8);
  await tap(square);
  expect([shown, said]).toEqual([[8], ["roll", 8]]);
  expect(counter.value.count).toMatchObject({ at: 8, isHinting: true });
});

test("quick taps on one spot all count, however slow the voice, and never go past the roll", async () => {
  const { said, shown, tap } = countFrom7({ speakingMs: 2000 });
  for (let taps = 0; taps < 5; taps++) await tap(7, 50);
  expect(shown).toEqual([8, 9, 10]);
  expect(said).toEqual(["roll", 8, 9, 10]);
});

test("the turn does not pass on while presses keep coming, but does in the end", async () => {
  const { counter, onEnd } = countFrom7();
  const press = async (times: number) => {
    for (let presses = 0; presses < times; presses++) {
      counter.step();
      await pass(300);
    }
  };
  await press(10);
  expect(onEnd).not.toHaveBeenCalled();
  await press(10);
  expect(onEnd).toHaveBeenCalled();
});

test("a pause brings one hint, and the piece goes on waiting", async () => {
  const { counter, said, shown, tap } = countFrom7();
  await pass(60_000);
  expect([shown, said, counter.value.count?.isHinting]).toEqual([[], ["roll", "hint"], true]);
  await tap(8);
  expect(counter.value.count?.isHinting).toBe(false);
});

test("a bot takes no taps, and takes each step once the words before it have been said", async () => {
  const { counter, said, shown, tap } = countFrom7({ isBot: true, speakingMs: 2000 });
  await tap(8, 1900);
  expect([shown, nextSquareOf(counter.value.count)]).toEqual([[], undefined]);
  await pass(2000);
  expect(shown).toEqual([8]);
  await pass(10_000);
  expect(said).toEqual(["roll", 8, 9, 10, "outcome"]);
});

test.each([1, 3])("an undo after %i steps ends the count at once, and nothing more is said", async (steps) => {
  const { counter, said, shown, tap, cancellation } = countFrom7();
  for (let taps = 0; taps < steps; taps++) await tap(7, 50);
  cancellation.abort();
  expect(counter.value.count).toBeNull();
  await tap(9, 60_000);
  expect(shown).toHaveLength(steps);
  expect(said).toEqual(["roll", ...shown]);
});
