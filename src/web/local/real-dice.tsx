import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type DiceText, diceShapeOf } from "../../engine/dice/shape.js";
import { texts } from "../../text/en/index.js";
import { Pips } from "../game/dice.js";
import { Dialog } from "../ui/dialog.js";

export interface RealDiceProps {
  readonly dice: DiceText;
  onRolled(faces: readonly number[]): void;
  onClose(): void;
}

const HIGHEST_KEY = 9;

/** Asks what real dice show, one die at a time. A number key will do as well as a tap. */
export function RealDice({ dice, onRolled, onClose }: RealDiceProps): JSX.Element {
  const { count, sides } = diceShapeOf(dice);
  const [entered, setEntered] = useState<readonly number[]>([]);
  const enter = (face: number): void =>
    entered.length + 1 === count ? onRolled([...entered, face]) : setEntered([...entered, face]);
  const onKeyDown = ({ key, repeat }: KeyboardEvent): void => {
    if (!repeat && sides <= HIGHEST_KEY && Number(key) >= 1 && Number(key) <= sides) enter(Number(key));
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return (
    <Dialog title={texts.game.realRoll} onClose={onClose}>
      <fieldset class="die-faces">
        <legend aria-live="polite">{texts.game.die(entered.length, count)}</legend>
        {Array.from({ length: sides }, (_, index) => (
          <button key={index} type="button" data-repeats aria-label={`${index + 1}`} onClick={() => enter(index + 1)}>
            {sides <= 6 ? <Pips face={index + 1} /> : index + 1}
          </button>
        ))}
      </fieldset>
    </Dialog>
  );
}
