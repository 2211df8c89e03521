import { describe, expect, test, vi } from "vitest";
import { speakingBrowser } from "./support.js";

describe("saying", () => {
  test("goes a sentence at a time, and resolves after the last", async () => {
    const { say, heardAfter } = await speakingBrowser();
    const ended = vi.fn();
    void say("\u2068Ali\u2069 rolled 4. On to 3.5!").then(ended);
    expect(await heardAfter(1500)).toEqual(["Ali rolled 4.", "On to 3.5!"]);
    expect(ended).not.toHaveBeenCalled();
    await heardAfter(500);
    expect(ended).toHaveBeenCalled();
  });

  test("cuts off what came before, unless it is queued", async () => {
    const { say, heardAfter } = await speakingBrowser();
    void say("One. Two.");
    void say("Three.");
    void say("Four.", { isQueued: true });
    expect(await heardAfter()).toEqual(["One.—", "Three.", "Four."]);
  });

  test("a signal stops its own words only", async () => {
    const { say, heardAfter } = await speakingBrowser();
    const card = new AbortController();
    void say("One.");
    void say("Two.", { isQueued: true, signal: card.signal });
    card.abort();
    expect(await heardAfter()).toEqual(["One."]);
  });

  test.each(["muting", "hiding the tab"])("%s stops it, and nothing more is said", async (cause) => {
    const { say, heardAfter, hide, preferences } = await speakingBrowser();
    const speaking = say("One. Two.");
    if (cause === "muting") preferences.update({ sound: false });
    else hide();
    await speaking;
    await say("Three.");
    expect(await heardAfter()).toEqual(["One.—"]);
  });

  test.each([
    ["no-end", ["One.", "Two."]],
    ["stuck", ["One.—", "Two."]],
  ] as const)("goes on with an engine whose fault is %s", async (fault, heard) => {
    const { say, heardAfter, endOfSpeech } = await speakingBrowser({ fault });
    void say("One. Two.");
    expect(await heardAfter()).toEqual(heard);
    expect(endOfSpeech()).toBeUndefined();
  });

  test("the next tap, and no later one, begins the empty utterance that iOS needs", async () => {
    const { say, heardAfter, tap } = await speakingBrowser();
    void say("One.");
    await heardAfter();
    const speak = vi.spyOn(speechSynthesis, "speak");
    tap();
    tap();
    expect(speak.mock.calls).toMatchObject([[{ text: "" }]]);
  });
});

describe("voices", () => {
  test.each([
    [300, ["One."]],
    [5000, []],
  ])("that are listed after %i ms say %j, and nobody waits for them", async (loadingMs, heard) => {
    const { say, heardAfter } = await speakingBrowser({ loadingMs });
    await say("One.");
    expect(await heardAfter()).toEqual(heard);
  });

  test("without one for the language, or without the API, saying resolves at once", async () => {
    const { say, stopSpeaking, spoken } = await speakingBrowser({ voices: [{ lang: "en-US" }] }, { language: "hi" });
    await say("एक");
    vi.stubGlobal("speechSynthesis", undefined);
    await say("दो");
    stopSpeaking();
    expect(spoken).toEqual([]);
  });

  test("a remote one needs consent, and even then a local one comes first", async () => {
    const voices = [
      { lang: "en-GB", name: "remote", localService: false },
      { lang: "en-US", name: "local" },
      { lang: "hi-IN", name: "remote Hindi", localService: false },
    ];
    const { say, spoken, preferences } = await speakingBrowser({ voices });
    for (const remoteVoice of [false, true]) {
      preferences.update({ remoteVoice });
      void say(["One.", { text: "एक", language: "hi" }]);
      await vi.runAllTimersAsync();
    }
    expect(spoken.map(({ voice }) => voice)).toEqual(["local", "local", "remote Hindi"]);
  });

  test.each([
    ["en", "en_GB"],
    ["id", "in_ID"],
  ])("for %s it picks %s: no joke voice, the person's region, and Android's spellings", async (language, voice) => {
    const voices = [{ lang: "en-GB", name: "Bad News" }, { lang: "en-US" }, { lang: "en_GB" }, { lang: "in_ID" }];
    const { say, spoken } = await speakingBrowser({ voices }, { language });
    void say("1");
    expect(spoken).toMatchObject([{ voice }]);
  });
});

test("a change in this tab neither restores the consent nor drops the language that another tab has changed", async () => {
  const { preferences } = await speakingBrowser();
  const key = "snakes-and-ladders/preferences";
  const stored = () => JSON.parse(localStorage.getItem(key));
  preferences.update({ remoteVoice: true });
  localStorage.setItem(key, JSON.stringify({ ...stored(), remoteVoice: false, language: "hi" }));
  preferences.update({ speed: "fast" });
  expect(stored()).toMatchObject({ remoteVoice: false, language: "hi", speed: "fast" });
});
