import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { texts } from "../lib/texts.js";
import { Dice } from "./dice.js";
import type { DisplayState } from "./playback/display-state.js";

/** A second press within this time is ignored. With reduced motion, no animation would block it. */
const DOUBLE_TAP_MS = 320;

export interface RollButtonProps {
  readonly game: Game;
  readonly display: DisplayState;
  readonly buttonRef: RefObject<HTMLButtonElement | null>;
  /** Absent while there is nothing for this screen to roll. */
  readonly onRoll: (() => void) | undefined;
}

/** It uses `aria-disabled`, since `disabled` would drop its focus between turns. */
export function RollButton({ game, display, buttonRef, onRoll }: RollButtonProps): JSX.Element {
  const [wasJustPressed, setJustPressed] = useState(false);
  const lastPress = useRef(Number.NEGATIVE_INFINITY);
  const { count, sides } = game.diceShape;
  useEffect(() => {
    if (!display.question) buttonRef.current?.focus({ preventScroll: true });
  }, []);

  const press = (): void => {
    if (!onRoll || performance.now() - lastPress.current < DOUBLE_TAP_MS) return;
    lastPress.current = performance.now();
    setJustPressed(true);
    setTimeout(() => setJustPressed(false), DOUBLE_TAP_MS + 5);
    onRoll();
  };
  return (
    <button
      ref={buttonRef}
      type="button"
      class="roll"
      data-repeats
      aria-disabled={!onRoll || wasJustPressed}
      onClick={press}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      <Dice
        faces={display.dice ?? new Array(count).fill(Math.min(5, sides))}
        sides={sides}
        rollCount={display.rollCount}
      />
      <span class="roll-label">{texts.game.roll}</span>
    </button>
  );
}
