import { type ComponentChild, h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import type { SpeechSettings } from "../support/speech.js";
import { speakingBrowser } from "./support.js";

async function opened(settings: SpeechSettings = {}) {
  const browser = await speakingBrowser(settings);
  const { ReadAloudSwitch } = await import("../../src/web/speech/read-aloud-switch.js");
  const { QuestionReader } = await import("../../src/web/questions/question-reader.js");
  const show = (child: ComponentChild) => act(() => render(child, document.body));
  const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
  return { ...browser, ReadAloudSwitch, QuestionReader, show, all };
}

const prompt = { kind: "choice", text: "7 − 3", options: ["4", "5"] } as const;

test("the switch says why it is off until the voices come, and then speaks when turned on", async () => {
  const { ReadAloudSwitch, show, all, heardAfter } = await opened({ loadingMs: 100 });
  await show(h(ReadAloudSwitch, {}));
  expect(document.body.textContent).toContain("no voice for this language");
  expect(all("input")).toMatchObject([{ disabled: true }]);
  await heardAfter(200);
  await act(() => all("input")[0]?.click());
  expect(await heardAfter()).toEqual(["The game will be read aloud."]);
});

test("a remote voice is offered with its warning, and is silent until accepted", async () => {
  const { ReadAloudSwitch, show, all, heardAfter } = await opened({ voices: [{ lang: "en", localService: false }] });
  await show(h(ReadAloudSwitch, {}));
  expect(all("label")[1]?.textContent).toContain("from this device to the company");
  await act(() => all("input")[0]?.click());
  expect(await heardAfter()).toEqual([]);
  await act(() => all("input")[1]?.click());
  expect(await heardAfter()).toEqual(["The game will be read aloud."]);
});

test("a card is read when its button is pressed, and has no button while muted", async () => {
  const { QuestionReader, show, all, heardAfter, preferences } = await opened();
  await show(h(QuestionReader, { prompt, marking: undefined }));
  expect(await heardAfter()).toEqual([]);
  all("button")[0]?.click();
  expect(await heardAfter()).toEqual(["7 minus 3", "A: 4", "B: 5"]);
  await act(() => preferences.update({ sound: false }));
  expect(all("button")).toEqual([]);
});

test("in a game that is read aloud, the verdict takes over from the question", async () => {
  const { QuestionReader, show, heardAfter, preferences } = await opened();
  preferences.update({ readAloud: true });
  await show(h(QuestionReader, { prompt, marking: undefined }));
  await show(h(QuestionReader, { prompt, marking: { right: false, answers: ["4"], explanation: "Count back." } }));
  expect(await heardAfter()).toEqual(["7 minus 3—", "Not this time", "The answer is", "4", "Count back."]);
});
