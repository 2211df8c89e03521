import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { Board, boards, Game, ruleSets, seededDice, verifyRecord } from "snakes-and-ladders";
import { readBoard, readUnchecked, writeBoard } from "snakes-and-ladders/formats";
import { expect, test } from "vitest";
import { readLesson, writeLesson } from "../../src/formats/lesson/lesson.js";
import { makeCode } from "../../src/formats/link/code.js";
import { parseLessonCode } from "../../src/formats/link/lesson-link.js";
import { makeLinkCode, parseLinkCode } from "../../src/formats/link/link.js";
import { unlessRefused } from "../support/arbitraries.js";
import { readPage } from "../support/doc-samples.js";
import { FUZZ_TIMEOUT, fuzz } from "./fuzz.js";
import { anyEdits, damaged, parsed } from "./mutations.js";
import { expectSoundBoard, expectSoundGame, refusedOrSound } from "./oracles.js";

const stored = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const anyDamaged = (seeds) =>
  fc.tuple(fc.noBias(fc.constantFrom(...seeds)), anyEdits).map(([seed, edits]) => damaged(seed, edits));

const codeOf = (version, bytes) => makeCode({ version, bytes: Buffer.from(bytes) });

const garden = { ...JSON.parse(stored("samples/board-v1.json")), rules: { ...new Game().rules, enterOn: [1, 6] } };

test("board files", FUZZ_TIMEOUT, async () => {
  const theirs = [
    ...JSON.parse(stored("cases/boards.json")).flatMap(({ file }) => file?.text ?? []),
    ...readPage("docs/boards.md").blocks.flatMap(({ title, text }) => (title ? [text] : [])),
    stored("samples/record-v1.json"),
  ];
  const ours = [stored("samples/board-v1.json"), writeBoard(garden), writeBoard(garden, "csv")];
  const anyFile = fc.oneof(
    { weight: 6, arbitrary: anyDamaged(theirs) },
    { weight: 3, arbitrary: anyDamaged(ours) },
    { weight: 1, arbitrary: anyDamaged(theirs).map((text) => Buffer.from(`\ufeff${text}`, "utf16le")) },
  );
  await fuzz("board files", 200, anyFile, (file) =>
    refusedOrSound(
      () => readBoard(file),
      ({ board }) => {
        expectSoundBoard(board);
        expect(Board.from(readUnchecked(file).board).toJSON()).toEqual(board.toJSON());
        const plain = typeof file === "string" ? parsed(file) : undefined;
        const direct = plain?.format === garden.format && unlessRefused(() => Board.from(plain));
        if (direct) expect(board.toJSON()).toEqual(direct.toJSON());
      },
    ),
  );
});

test("share links", FUZZ_TIMEOUT, async () => {
  const codes = [
    stored("samples/link-v1.txt").trim().replace("#board=", ""),
    ...[garden, boards.meadow].map(makeLinkCode),
  ];
  const bodies = codes.map((code) => Buffer.from(code.split(".")[1], "base64url").toString());
  const anyCode = fc.oneof(anyDamaged(codes).map(String), {
    weight: 5,
    arbitrary: anyDamaged(bodies).map((json) => codeOf(1, json)),
  });
  await fuzz("share links", 200, anyCode, (code) => refusedOrSound(() => parseLinkCode(code), expectSoundBoard));
});

test("lessons, as files and as links", FUZZ_TIMEOUT, async () => {
  const file = stored("samples/lesson-v1.json");
  const link = stored("samples/link-v3.txt")
    .trim()
    .replace(/^#\w+=/, "");
  const packed = deflateRawSync(file);
  const anyCode = fc.oneof(
    anyDamaged([link]).map(String),
    anyDamaged([file]).map((json) => codeOf(3, deflateRawSync(json))),
    fc.tuple(fc.noBias(fc.nat(packed.length - 1)), fc.nat(255)).map(([at, byte]) => codeOf(3, packed.with(at, byte))),
  );
  const expectSound = (lesson) => {
    if (!lesson?.deck) return;
    const written = writeLesson(lesson);
    const again = readLesson(written);
    expect([writeLesson(again), again.deckWarnings]).toEqual([written, []]);
  };
  await fuzz("lessons", 50, fc.tuple(anyDamaged([file]), anyCode), ([text, code]) => [
    refusedOrSound(() => readLesson(text), expectSound),
    refusedOrSound(() => parseLessonCode(code), expectSound),
  ]);
});

/** Each stage of a game: before the start, with a choice due, ended by the host, and played out. */
function recordsUnder(rules) {
  const players = ["Asha", { name: "Ben", piece: "knight", id: 7 }, { name: "Cy", piece: "bishop", bot: true }];
  const options = () => ({ board: boards.meadow, players, rules, dice: seededDice("fuzz") });
  const [lobby, waiting, ended, finished] = Array.from({ length: 4 }, () => new Game(options()));
  for (const game of [waiting, ended]) {
    game.start();
    while (game.status !== "finished" && !game.pending) game.roll();
  }
  if (ended.pending) ended.end();
  finished.playToEnd();
  return [lobby, waiting, ended, finished].map((game) => JSON.stringify(game.toRecord()));
}

test("records", FUZZ_TIMEOUT, async () => {
  const played = [...Object.values(ruleSets), { capture: true, playOn: true }].flatMap(recordsUnder);
  const seeds = fc.oneof(anyDamaged([stored("samples/record-proof-v1.json")]), anyDamaged(played));
  await fuzz("records", 250, seeds, (text) => {
    const record = parsed(text) ?? String(text);
    const expectSound = (game) => expectSoundGame(game, record);
    const loaded = refusedOrSound(() => Game.fromRecord(record), expectSound);
    const verified = refusedOrSound(
      () => verifyRecord(record),
      (game) => {
        expect(loaded).toBe("accepted");
        expectSound(verifyRecord(game.toRecord()));
      },
    );
    return verified === "accepted" ? "verified" : loaded;
  });
});
