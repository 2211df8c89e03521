import "../styles/game.css";
import "../styles/board.css";
import "../styles/dice.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../engine/game/game.js";
import { nameIn } from "../../text/describe-game.js";
import { texts } from "../../text/en/index.js";
import { useObservable } from "../lib/observable.js";
import { Face, type Look } from "../ui/art.js";
import { useFit } from "../ui/use-fit.js";
import { BoardView, type Target } from "./board-view.js";
import { Playback, type Shown } from "./playback.js";
import { Scoreboard } from "./scoreboard.js";

export function usePlayback(game: Game): { playback: Playback; shown: Shown } {
  const playback = useMemo(() => new Playback(game), [game]);
  useLayoutEffect(() => playback.follow(), [playback]);
  return { playback, shown: useObservable(playback) };
}

function targetsOf(game: Game, { pending }: Shown): Target[] {
  if (!pending || pending !== game.pending) return [];
  return pending.targets.map((square) => ({ square, label: texts.game.target(square, game.preview(square).to) }));
}

export interface StageProps {
  readonly game: Game;
  readonly looks: readonly Look[];
  readonly shown: Shown;
  /** Replaces the line that says whose turn it is. */
  readonly heading?: string;
  /** Small buttons, such as the menu. */
  readonly tools: ComponentChildren;
  /** The main control, beside the words. */
  readonly control: ComponentChildren;
  /** Follows the message. */
  readonly prompt?: string | undefined;
  readonly notice?: ComponentChildren;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
  readonly onChoose?: ((square: number) => void) | undefined;
}

/** The frame that playing and replaying share: scoreboard, board, and a dock in the colour of whoever is to roll. */
export function Stage(props: StageProps): JSX.Element {
  const { game, looks, shown, heading, tools, control, prompt, notice, children, onChoose } = props;
  const look = looks[shown.seat ?? shown.ranking[0] ?? -1];
  const turn = shown.seat === null ? texts.game.over : texts.game.turn(nameIn(game, shown.seat));
  const targets = targetsOf(game, shown);
  const hint = targets.length > 0 ? texts.game.targetKeys(targets.map(({ label }) => label)) : `${turn}.`;
  const told = prompt ? `${shown.message} ${prompt}` : shown.message;
  const message = useFit<HTMLParagraphElement>(told);
  return (
    <main class="stage" style={{ "--seat": look?.colour }}>
      <Scoreboard game={game} looks={looks} shown={shown} />
      <div class="dock">
        <div class="turn" key={shown.seat}>
          {look && <Face picture={look.picture} badge={look.badge} />}
          <h1>{heading ?? turn}</h1>
        </div>
        <p ref={message} class="message" role="status">
          {told}
          {!shown.isBusy && shown.seat !== null && <span class="unseen"> {hint}</span>}
        </p>
        {control}
      </div>
      <div class="table">
        <BoardView board={game.board} looks={looks} shown={shown} targets={targets} onChoose={onChoose} />
        {children}
      </div>
      {notice}
      <div class="tools">{tools}</div>
    </main>
  );
}
