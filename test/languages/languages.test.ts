import { describe, expect, test } from "vitest";
import { readBoard } from "../../src/formats/index.js";
import * as english from "../../src/languages/en.js";
import { mistakesIn, shareUnchanged } from "./check-language.js";
import { sources } from "./english-source.js";
import { unusedEntries } from "./unused-entries.js";

const tags = [...sources.keys()].flatMap((file) => /^languages\/([\w-]+)\.ts$/.exec(file)?.[1] ?? []);

for (const tag of tags.filter((one) => one !== "en")) {
  test(`${tag}.ts is a whole translation`, async () => {
    const language = await import(`../../src/languages/${tag}.ts`);
    expect(mistakesIn(language)).toEqual([]);
    expect(Object.keys(language)).toContain("messages");
    expect(shareUnchanged(language)).toBeLessThan(0.1);
    expect(new Intl.Locale(language.language.locale).language).toBe(new Intl.Locale(tag).language);
    expect(readBoard(language.designer.startFrom.example).board.jumps).toHaveLength(2);
  });
}

test("every English entry is used", () => {
  expect(unusedEntries(english)).toEqual([]);
  expect(unusedEntries({ ...english, menu: { ...english.menu, title: "", spare: "" } })).toContain("menu.spare");
});

describe("the check of a translation", () => {
  const found = (changes: object, path: string): string[] =>
    mistakesIn({ ...english, ...changes }).filter((mistake) => mistake.startsWith(`${path} `));

  test("finds nothing wrong with English but that it is English", () => {
    expect(mistakesIn(english).filter((mistake) => !mistake.includes("is left in English"))).toEqual([]);
  });

  test.for([
    ["wins", undefined, "is not a function"],
    ["spare", "Sobra", "is extra"],
    ["wins", () => "¡Gana!", "drops or alters a parameter"],
    ["back", (squares) => `Atrás ${squares} a ${squares}.`, "ignores parameter 2"],
    ["walk", (to) => `A ${to} y ${to.square}.`, 'has "undefined"'],
    ["walk", (to) => `A ${to} ٣.`, 'has "٣"'],
    ["stopped", "The game was stopped.", "is left in English"],
  ] as const)("finds a mistake in moves.%s (%$)", ([key, entry, mistake]) => {
    expect(found({ moves: { ...english.moves, [key]: entry } }, `moves.${key}`).join()).toContain(mistake);
  });

  test("finds a missing part, an English word in another script, and a message's dropped parameter", () => {
    expect(found({ codes: {} }, "codes.go")).toEqual(["codes.go is missing"]);
    expect(found({ language: { locale: "hi" } }, "close")).toEqual(['close is left in English: "Close"']);
    const messages = { boardFile: { listCutOff: ({ at }) => `${at}: cortada.` } };
    expect(found({ messages }, "messages.boardFile.listCutOff")).toEqual([
      "messages.boardFile.listCutOff drops or alters pairs",
    ]);
  });
});
