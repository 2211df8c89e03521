import { expect, onTestFinished, test, vi } from "vitest";
import { Game, type GameOptions } from "../../src/index.js";
import { speakingBrowser } from "./support.js";

const board = { size: 20, jumps: [{ from: 3, to: 9 }], labels: [{ at: 2, text: "because" }] };

async function narrated(options: GameOptions = {}, speakingMs = 1000) {
  const browser = await speakingBrowser({ speakingMs });
  const { Playback } = await import("../../src/web/game/playback/playback.js");
  const { narrate } = await import("../../src/web/game/playback/narrator.js");
  const game = new Game({ players: ["Asha", "Ben"], board, ...options });
  game.start();
  const playback = new Playback(game);
  playback.boardView.set({ reducedMotion: true });
  const leave = playback.follow();
  onTestFinished(narrate(game, playback));
  expect(await browser.heardAfter()).toEqual(["Asha’s turn"]);
  return { ...browser, game, playback, leave };
}

test("each roll, move, label and turn is said once, in order", async () => {
  const { game, heardAfter } = await narrated();
  game.roll([3]);
  expect(await heardAfter()).toEqual(["Asha rolled 3.", "On to 3.", "Up the ladder to 9!", "Ben’s turn"]);
  game.roll([2]);
  expect(await heardAfter()).toEqual(["Ben rolled 2.", "On to 2.", "because", "Asha’s turn"]);
});

test("the win is followed by a kind word for each other player", async () => {
  const { game, heardAfter } = await narrated({ players: ["Asha", { name: "Ben", startAt: 18 }] });
  game.roll([1]);
  await heardAfter();
  game.roll([2]);
  expect((await heardAfter()).slice(-3)).toEqual(["Ben wins!", "Asha", "Thank you for playing!"]);
});

test("the same words are said again for a roll that repeats", async () => {
  const { game, heardAfter } = await narrated({ players: ["Asha"], rules: { enterOn: [6] } });
  for (const face of [1, 1]) {
    game.roll([face]);
    expect(await heardAfter()).toEqual(["Asha rolled 1.", "It takes a 6 to start."]);
  }
});

test("a person's verdict is left to the card, and a bot's is said", async () => {
  const { game, playback, heardAfter } = await narrated({ rules: { ask: "rolls" } });
  playback.botSeats = [1];
  playback.subscribe(({ question }) => question?.isAnswered && queueMicrotask(() => playback.dismissQuestion()));
  for (const heard of [["On to 1."], ["That’s right!", "On to 1.", "Asha’s turn"]]) {
    game.roll([1]);
    expect((await heardAfter()).at(-1)).toBe("Here comes a question.");
    game.answer(true);
    expect(await heardAfter()).toEqual(heard);
  }
});

test("a bot waits for a slow voice", async () => {
  const { game, playback, heardAfter } = await narrated({}, 4000);
  playback.botSeats = [1];
  game.roll([1]);
  game.roll([4]);
  expect(await heardAfter()).toEqual(["Asha rolled 1.", "On to 1.", "Ben rolled 4.", "On to 4.", "Asha’s turn"]);
});

test("people who roll quickly do not wait, and leave no backlog or half sentence", async () => {
  const { game, playback, heardAfter } = await narrated();
  for (const face of [1, 1, 4]) {
    game.roll([face]);
    await vi.advanceTimersByTimeAsync(50);
  }
  expect(playback.value.squares).toEqual([5, 1]);
  expect(await heardAfter()).toEqual(["Asha rolled 1.", "Asha rolled 4.", "On to 5.", "Ben’s turn"]);
});

test("undo and leaving stop it at once", async () => {
  const { game, playback, leave, heardAfter } = await narrated();
  game.roll([3]);
  await vi.advanceTimersByTimeAsync(100);
  game.undo();
  playback.announce("Taken back.");
  expect(await heardAfter()).toEqual(["Asha rolled 3.—", "Taken back.", "Asha’s turn"]);
  game.roll([1]);
  await vi.advanceTimersByTimeAsync(100);
  leave();
  expect(await heardAfter()).toEqual(["Asha rolled 1.—"]);
});
