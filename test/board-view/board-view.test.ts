// There is no global `document` here, so these tests also show that the view can be imported without one.

import { Window } from "happy-dom";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createBoardView } from "../../src/board-view/board-view.js";
import type { Settings } from "../../src/board-view/config.js";
import type { PlainMove } from "../../src/board-view/timeline.js";
import { boards } from "../../src/index.js";

const DOWN_THE_SNAKE: PlainMove = {
  seat: 0,
  hops: [
    { type: "walk", from: 14, to: 16 },
    { type: "snake", from: 16, to: 6 },
  ],
  to: 6,
  blocked: null,
};
const TARGETS = [
  { square: 17, label: "Go to 17" },
  { square: 35, label: "Go to <b>35</b>" },
];

const { document } = new Window();
/** The callbacks of the resize observers that are observing. */
const observing = new Set<() => void>();

beforeEach(() => {
  vi.useFakeTimers();
  observing.clear();
  vi.stubGlobal(
    "ResizeObserver",
    class {
      constructor(readonly callback: () => void) {}
      observe = () => observing.add(this.callback);
      disconnect = () => observing.delete(this.callback);
    },
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  document.body.replaceChildren();
});

function show(settings: Partial<Settings> = {}) {
  const element = document.body.appendChild(document.createElement("div"));
  const view = createBoardView(element, {
    board: boards.classic,
    pieces: [{ picture: "fox" }, { picture: "fox", badge: 2 }],
    squares: [14, 2],
    ...settings,
  });
  const all = (selector: string) => [...element.querySelectorAll(selector)];
  const attributes = (selector: string, name: string) => all(selector).map((found) => found.getAttribute(name));
  const animations = all(".piece").map((piece) => Object.assign(piece, { animate: vi.fn() }).animate);
  return { element, view, all, attributes, animations, squares: () => attributes(".piece", "data-square").map(Number) };
}

test("it shows the drawing, the labels and the pieces that it is given", () => {
  const { all, attributes, squares } = show({
    drawing: '<svg id="drawn"></svg>',
    label: "Tablero",
    drawingLabel: "100 casillas",
    activeSeat: 1,
  });
  expect(all('[aria-label="Tablero"] [role="img"][aria-label="100 casillas"] #drawn')).toHaveLength(1);
  expect(squares()).toEqual([14, 2]);
  expect(attributes(".piece", "data-active")).toEqual(["false", "true"]);
  expect(attributes(".piece-picture", "data-badge")).toEqual([null, "2"]);
});

test("a change redraws only what it names", () => {
  const { view, all, animations } = show({ drawing: "<svg></svg>" });
  const drawn = all("svg");
  view.set({ drawing: "<svg></svg>", pieces: [{ picture: "fox" }, { picture: "owl" }] });
  expect(all("svg").map((svg, index) => svg === drawn[index])).toEqual([true, true, false]);
  expect(animations[0]).not.toHaveBeenCalled();

  view.set({ pieces: [{ picture: "fox" }] });
  expect(all(".piece")).toHaveLength(1);
});

test("a move visits each square in time, and tells its listeners", async () => {
  const { view, squares, animations } = show({ pace: 0.5 });
  const heard: unknown[] = [];
  void view.move(DOWN_THE_SNAKE, { onHop: ({ type }) => heard.push(type), onMotion: () => heard.push(squares()[0]) });
  await vi.advanceTimersByTimeAsync(119);
  expect(heard).toEqual(["walk", 15]);

  view.set({ label: "Another setting neither stops the move nor restarts its animation" });
  await vi.runAllTimersAsync();
  expect(heard).toEqual(["walk", 15, 16, "snake", 6]);
  expect(animations.map(({ mock }) => mock.calls.length)).toEqual([3, 0]);
});

test("a piece makes room for one that joins it", async () => {
  const { view, animations } = show({ squares: [14, 6] });
  void view.move(DOWN_THE_SNAKE);
  await vi.runAllTimersAsync();
  expect(animations[1]).toHaveBeenCalledOnce();
});

test("with reduced motion, a move takes no time and nothing is animated", async () => {
  const { view, squares, animations } = show({ reducedMotion: true });
  await view.move(DOWN_THE_SNAKE);
  expect(squares()).toEqual([6, 2]);
  expect(animations[0]).not.toHaveBeenCalled();
});

test("setting the squares cancels a move", async () => {
  const { view, squares, attributes } = show();
  const finished = view.move(DOWN_THE_SNAKE);
  await vi.advanceTimersByTimeAsync(10);
  expect(attributes(".piece", "data-moving")).toEqual(["true", "false"]);
  view.set({ squares: [14, 0] });
  await finished;
  expect(squares()).toEqual([14, 0]);
  expect(attributes(".piece", "data-moving")).toEqual(["false", "false"]);
});

test("targets are buttons, which keep their focus and work only with `onChoose`", () => {
  const { view, all, attributes } = show({ targets: TARGETS });
  expect(attributes("button:disabled", "aria-label")).toEqual(["Go to 17", "Go to <b>35</b>"]);

  const onChoose = vi.fn();
  view.set({ onChoose });
  const [, second] = all("button");
  second.focus();
  view.set({ targets: structuredClone(TARGETS) });
  expect(document.activeElement).toBe(second);
  second.click();
  expect(onChoose.mock.calls).toEqual([[35]]);

  view.set({ targets: [] });
  expect(all("button")).toEqual([]);
});

test("a board that overflows scrolls to the followed piece, or to one that moves", async () => {
  const { view, all } = show({ squares: [14, 100], followedSeat: 1, reducedMotion: true });
  const [frame] = all(".board-frame");
  const sizes = { scrollWidth: 1000, scrollHeight: 1000, clientWidth: 100, clientHeight: 100 };
  for (const [name, value] of Object.entries(sizes)) Object.defineProperty(frame, name, { value });
  const scrollTopAfterLayout = () => {
    for (const callback of observing) callback();
    return frame.scrollTop;
  };
  expect(scrollTopAfterLayout()).toBeLessThan(100);
  expect(frame.getAttribute("tabindex")).toBe("0");
  await view.move(DOWN_THE_SNAKE);
  expect(scrollTopAfterLayout()).toBeGreaterThan(800);
});

test("destroying a view in mid-move leaves nothing behind, and does not disturb another", async () => {
  const [first, second] = [show(), show()];
  const finished = first.view.move(DOWN_THE_SNAKE);
  void second.view.move(DOWN_THE_SNAKE);
  await vi.advanceTimersByTimeAsync(10);
  first.view.destroy();
  first.view.set({ squares: [50, 60] });
  await Promise.all([finished, first.view.move(DOWN_THE_SNAKE)]);
  expect([first.element.innerHTML, observing.size, vi.getTimerCount()]).toEqual(["", 1, 1]);

  await vi.runAllTimersAsync();
  expect(second.squares()).toEqual([6, 2]);
});
