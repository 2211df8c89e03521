import { expect, test, vi } from "vitest";
import { speakingBrowser } from "./support.js";

/** A browser with no `userActivation`, whose context takes `resumeMs` to resume. */
async function opened() {
  const browser = await speakingBrowser();
  const context = {
    state: "suspended",
    resumeMs: 10,
    async resume() {
      await new Promise((resolve) => setTimeout(resolve, context.resumeMs));
      context.state = "running";
    },
    async close() {
      context.state = "closed";
    },
  };
  vi.stubGlobal("AudioContext", new Proxy(class {}, { construct: () => context }));
  const { warmUpAudio, withRunningAudio } = await import("../../src/web/game/playback/audio-context.js");
  warmUpAudio();
  const isHeard = async () => {
    const play = vi.fn();
    withRunningAudio(play);
    await vi.runAllTimersAsync();
    return play.mock.calls.length > 0;
  };
  return { ...browser, context, isHeard };
}

test("nothing is played or kept before the first tap, which starts the context", async () => {
  const { context, isHeard, tap } = await opened();
  expect([await isHeard(), context.state]).toEqual([false, "suspended"]);
  tap();
  await vi.runAllTimersAsync();
  expect([context.state, await isHeard()]).toEqual(["running", true]);
});

test.each([
  [10, true],
  [5000, false],
])("an interrupted context that resumes in %i ms plays the sound that woke it: %s", async (resumeMs, heard) => {
  const { context, isHeard, tap } = await opened();
  tap();
  await vi.runAllTimersAsync();
  Object.assign(context, { state: "interrupted", resumeMs });
  expect([await isHeard(), context.state]).toEqual([heard, "running"]);
});

test("a tap starts nothing while muted", async () => {
  const { context, isHeard, tap, preferences } = await opened();
  preferences.update({ sound: false });
  tap();
  expect([await isHeard(), context.state]).toEqual([false, "suspended"]);
});

test("muting ends a tune that has begun, and sound comes back with unmuting", async () => {
  const { context, isHeard, tap, preferences } = await opened();
  tap();
  await vi.runAllTimersAsync();
  preferences.update({ sound: false });
  expect(context.state).toBe("closed");
  preferences.update({ sound: true });
  expect(await isHeard()).toBe(true);
});
