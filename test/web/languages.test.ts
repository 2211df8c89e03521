import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import * as arabic from "../../src/languages/ar.js";
import * as hindi from "../../src/languages/hi.js";
import { button, expectAccessible, PHONE, playToEnd, useBrowser } from "../support/browser.js";

const { visit } = useBrowser();
const setup = { board: "meadow", rules: { dice: "2d6", finish: "reach" } };

/** The Latin words that can be seen or heard, apart from the picker's names of languages, which are marked as such. */
const latinWordsOn = (page: Page) =>
  page.evaluate(() => {
    const found = [document.title];
    for (const element of document.querySelectorAll("body :not(script, style, noscript, option[lang])")) {
      for (const name of ["aria-label", "aria-valuetext", "aria-roledescription", "title", "alt", "placeholder"])
        found.push(element.getAttribute(name) ?? "");
      for (const node of element.childNodes) if (node instanceof Text) found.push(node.data);
    }
    return found.filter((text) => /[a-z]{2}/i.test(text));
  });

const leftOf = async (page: Page, square: number) =>
  (await page.locator(".board").getByText(`${square}`, { exact: true }).first().boundingBox()).x;

test.each([
  { tag: "hi", locale: "hi-IN", direction: "ltr", font: "devanagari", words: hindi },
  { tag: "ar", locale: "ar-EG", direction: "rtl", font: "arabic", words: arabic },
])("a whole game in $locale, with no English", async ({ tag, locale, direction, font, words }) => {
  const fetched: string[] = [];
  const page = await visit({
    ...PHONE,
    locale,
    seed: "languages",
    stored: { setup, preferences: { speed: "fast" } },
    prepare: async (blank) => blank.on("request", (request) => fetched.push(request.url())),
  });
  const press = (name: string) => button(page, name).tap();
  const check = async (what: string) => {
    expect(await latinWordsOn(page), what).toEqual([]);
    await expectAccessible(page, what);
  };

  await button(page, words.start.share).waitFor();
  expect(await page.locator("html").evaluate(({ lang, dir }: HTMLElement) => [lang, dir])).toEqual([tag, direction]);
  expect(await page.title()).toContain(words.title);
  await page.getByText(words.rules.title).tap();
  await check("first screen");

  await press(words.start.play);
  await button(page, words.game.roll).waitFor();
  expect(await leftOf(page, 2)).toBeLessThan(await leftOf(page, 3));
  await check("game");
  await press(words.game.menu);
  await check("menu");
  await page.getByRole("dialog").getByRole("button", { name: words.menu.rules }).tap();
  await page.getByRole("dialog", { name: words.menu.rules }).waitFor();
  await check("rules");
  await page.keyboard.press("Escape");

  await playToEnd(page, async () => {
    expect(await latinWordsOn(page), "a turn").toEqual([]);
    await press(words.game.roll);
  });
  await check("results");

  const named = (pattern: RegExp) => [...new Set(fetched.flatMap((url) => pattern.exec(url)?.[1] ?? []))];
  expect(named(/\/([a-z]{2})-[\w-]+\.js$/)).toEqual([tag]);
  expect(named(/(devanagari|arabic).*\.woff2$/)).toEqual([font]);
});
