import { expect, test } from "vitest";
import { boards, defaultRules, Game, seededDice } from "../../src/index.js";
import { applyEvent } from "../../src/protocol/online-game.js";
import {
  mayCallRematch,
  mayManage,
  mayPlayFor,
  mayRemove,
  maySetBot,
  mayStart,
} from "../../src/protocol/permissions.js";
import { recordOf, resultsOf, viewOf } from "../../src/protocol/views.js";

const CREATED = {
  type: "created",
  board: boards.classic.toJSON(),
  rules: defaultRules,
  rulesVersion: 1,
  commitment: "c",
};
const member = (id, piece = "pawn") => ({ id, name: `Player ${id}`, piece, bot: false });
const joined = (id, piece) => ({ type: "joined", player: member(id, piece) });
const STARTED = [CREATED, joined(2, "knight"), joined(3), { type: "started" }];

/** Event n happens at 1,000 n. */
const fold = (facts) =>
  facts.reduce((before, fact, index) => applyEvent(before, { seq: index + 1, at: 1000 * (index + 1), ...fact }), null);

test("the events of a whole game give the view and the record of that game", () => {
  const game = new Game({ board: boards.classic, players: [member(2, "knight"), member(3)], dice: seededDice("fold") });
  const facts = [...STARTED];
  game.on("choice", (pending) => facts.push({ type: "choice", seat: 0, roll: game.moves.length, ...pending }));
  game.on("move", (move) => facts.push({ type: "move", move }));
  game.on("finish", (finish) => facts.push({ type: "finished", ...finish }));
  game.playToEnd();
  expect(facts.some(({ type }) => type === "choice")).toBe(true);
  const online = fold(facts);
  expect(viewOf(online)).toMatchObject({ ...game.view(), seq: facts.length, commitment: "c" });
  expect(Game.fromRecord(recordOf(online)).view()).toEqual(game.view());
});

test("seats close up when a player leaves, and a lobby has a view too", () => {
  const online = fold([CREATED, joined(2), joined(3), { type: "left", player: 2 }, { type: "locked", locked: true }]);
  expect(viewOf(online)).toMatchObject({
    status: "not-started",
    locked: true,
    players: [{ seat: 0, id: 3, square: 0 }],
  });
});

test("a roll and its choice are one wait, and an unknown event changes nothing but seq and time", () => {
  const choice = { type: "choice", seat: 0, roll: 2, dice: [3] };
  const game = new Game({ board: boards.classic, players: [member(2, "knight"), member(3)] });
  game.start();
  const moves = [1, 1].map((face) => ({ type: "move", move: game.roll(face) }));
  expect(fold([...STARTED, ...moves, choice])).toMatchObject({ at: 7000, waitingSince: 6000 });
  expect(viewOf(fold([...STARTED, { type: "cheer" }]))).toEqual({ ...viewOf(fold(STARTED)), seq: 5 });
});

test.each([
  ["a first event that is no creation", [joined(1)], "creation"],
  ["later rules", [{ ...CREATED, rulesVersion: 2 }], "rules version 2"],
  ["a move in the lobby", [CREATED, { type: "move", move: {} }], "not started"],
  ["a join after the start", [...STARTED, joined(5)], "late"],
  ["a move that ends elsewhere", [...STARTED, { type: "move", move: { dice: [1], to: 9 } }], "does not follow"],
  ["a win that did not happen", [...STARTED, { type: "finished", endedBy: "win" }], "did not end"],
])("%s is refused", (_, facts, reason) => {
  expect(() => fold(facts)).toThrow(reason);
});

test("who may do what, on seat 0's turn", () => {
  const online = fold(STARTED);
  const caller = (changes) => ({ isHost: false, seat: null, hasWaited: false, isHostConnected: true, ...changes });
  const callers = {
    host: caller({ isHost: true }),
    player: caller({ seat: 0 }),
    other: caller({ seat: 1 }),
    waited: caller({ seat: 1, hasWaited: true }),
    hostless: caller({ seat: 1, hasWaited: true, isHostConnected: false }),
    departed: caller({ hasWaited: true, isHostConnected: false }),
  };
  const who = (may) =>
    Object.keys(callers)
      .filter((name) => may(callers[name]))
      .join(" ");
  expect(who(mayManage)).toBe("host");
  expect(who(mayStart)).toBe("host hostless");
  expect(who((one) => mayRemove(one, 0))).toBe("host player");
  expect(who((one) => mayPlayFor(one, 0))).toBe("host player waited hostless");
  expect(who((one) => maySetBot(one, online, 0, true))).toBe("host player hostless");
  expect(who((one) => maySetBot(one, online, 0, false))).toBe("host player");
  expect(who(mayCallRematch)).toBe("host player other waited hostless");
});

test("two questions with one text stay apart when the answers of one begin those of the other", () => {
  const online = fold(STARTED);
  const keys = [["red"], ["red", "blue"]];
  for (const [roll, answers] of keys.entries()) {
    const answered = { seat: 0, right: false, answer: "no", answers };
    online.questions.set(roll, { asked: { question: { text: "Name a colour." } }, answered });
  }
  expect(resultsOf(online)[0].missed.map(({ answers }) => answers)).toEqual(keys);
});
