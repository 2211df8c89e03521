import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Game } from "../../engine/game/game.js";
import { texts } from "../../text/en/index.js";
import { atChosenSpeed, prefersReducedMotion } from "../lib/preferences.js";
import type { Appearance } from "../ui/art.js";
import { IconButton } from "../ui/icon.js";
import { GameLayout } from "./game-layout.js";
import { usePlayback } from "./playback.js";

const words = texts.replay;
const BETWEEN_ROLLS_MS = 350;
/** With nothing moving, the words need time to be read. */
const READING_MS = 1500;

/** Steps through a copy of a game, by undo and redo. */
export function Replay({
  original,
  appearances,
  onClose,
}: {
  original: Game;
  appearances: readonly Appearance[];
  onClose(): void;
}): JSX.Element {
  const rolls = useMemo(() => original.moves.length, [original]);
  const game = useMemo(() => {
    const copy = Game.fromRecord(original.toRecord());
    while (copy.undo());
    return copy;
  }, [original]);
  const { playback, display } = usePlayback(game);
  const [at, setAt] = useState(0);
  const [isRunning, setRunning] = useState(false);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);

  const goTo = (roll: number): void => {
    if (display.isBusy) playback.catchUp();
    for (let now = at; now > roll; now--) game.undo();
    for (let now = at; now < roll; now++) game.redo();
    if (roll > at + 1) playback.catchUp();
    setAt(roll);
  };
  useEffect(() => {
    if (!isRunning || display.isBusy) return undefined;
    const timer = setTimeout(
      () => (at < rolls ? goTo(at + 1) : setRunning(false)),
      atChosenSpeed(prefersReducedMotion() ? READING_MS : BETWEEN_ROLLS_MS),
    );
    return () => clearTimeout(timer);
  }, [isRunning, display.isBusy, at]);
  const stepTo = (roll: number): void => {
    setRunning(false);
    goTo(roll);
  };

  return (
    <GameLayout
      game={game}
      appearances={appearances}
      playback={playback}
      heading={words.at(at, rolls)}
      tools={<IconButton icon="close" label={words.close} onClick={onClose} />}
      control={
        <div class="replay-controls">
          <IconButton icon="back" label={words.back} isDisabled={at === 0} onClick={() => stepTo(at - 1)} />
          <IconButton
            icon={isRunning ? "pause" : "run"}
            label={isRunning ? words.pause : words.run}
            isDisabled={at === rolls}
            onClick={() => setRunning(!isRunning)}
          />
          <IconButton icon="forward" label={words.forward} isDisabled={at === rolls} onClick={() => stepTo(at + 1)} />
          <input
            ref={slider}
            type="range"
            min={0}
            max={rolls}
            value={at}
            aria-label={words.position}
            aria-valuetext={words.at(at, rolls)}
            onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
          />
        </div>
      }
    />
  );
}
