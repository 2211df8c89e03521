import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TimelineStep } from "../../src/board-view/timeline.js";
import { TimelinePlayer } from "../../src/board-view/timeline-player.js";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const stepsOf = (...durations: number[]): TimelineStep[] =>
  durations.map((milliseconds) => ({ hop: { type: "leap", from: 1, to: 2 }, milliseconds }));

/** `started` gets the time at which each step began, and its duration. */
function setUp() {
  const timing = { pace: 1, reducedMotion: false };
  const player = new TimelinePlayer(() => timing);
  const started: number[][] = [];
  const play = (...durations: number[]) =>
    player.play(stepsOf(...durations), ({ milliseconds }) => started.push([Date.now(), milliseconds]));
  return { timing, player, started, play };
}

test("timelines play one after another, and each resolves at its own end", async () => {
  const { started, play } = setUp();
  const ends = [play(100, 200), play(50)].map((finished) => finished.then(() => Date.now()));
  await vi.runAllTimersAsync();
  expect(started.map(([time]) => time)).toEqual([0, 100, 300]);
  expect(await Promise.all(ends)).toEqual([300, 350]);
});

test("a change of pace applies from the next step", async () => {
  const { timing, started, play } = setUp();
  void play(100, 100);
  await vi.advanceTimersByTimeAsync(50);
  timing.pace = 2;
  await vi.runAllTimersAsync();
  expect(started.map(([, duration]) => duration)).toEqual([100, 200]);
  expect(Date.now()).toBe(300);
});

test("with reduced motion, every step is reported and none takes time", async () => {
  const { timing, started, play } = setUp();
  timing.reducedMotion = true;
  await play(100, 200);
  expect(started.map(([, duration]) => duration)).toEqual([0, 0]);
});

test("cancelling resolves all timelines at once, and the next one starts without waiting", async () => {
  const { player, started, play } = setUp();
  const cancelled = [play(100, 100), play(100)];
  await vi.advanceTimersByTimeAsync(30);
  player.cancel();
  await Promise.all(cancelled);
  expect(vi.getTimerCount()).toBe(0);

  void play(10);
  await vi.runAllTimersAsync();
  expect(started.map(([time]) => time)).toEqual([0, 30]);
});

test("a listener may cancel", async () => {
  const { player } = setUp();
  const onStep = vi.fn(() => player.cancel());
  await player.play(stepsOf(100, 100), onStep);
  expect(onStep).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test("a listener that throws fails only its own timeline", async () => {
  const { player, started, play } = setUp();
  const failed = player.play(stepsOf(100), () => {
    throw new Error("from the listener");
  });
  const next = play(0);
  await expect(failed).rejects.toThrow("from the listener");
  await next;
  expect(started).toHaveLength(1);
});
