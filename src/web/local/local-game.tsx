import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Game } from "../../engine/game/game.js";
import { undoOrRedoPastBots } from "../../engine/game/past-bots.js";
import { texts } from "../../text/en/index.js";
import { PlayScreen } from "../game/play-screen.js";
import { usePlayback } from "../game/playback.js";
import { useObservable } from "../lib/observable.js";
import { preferences } from "../lib/preferences.js";
import { moveSaveToBackup, type SavedGame } from "../lib/saved-game.js";
import { appearancesFor } from "../ui/avatar.js";
import { Switch } from "../ui/fields.js";
import { IconButton } from "../ui/icon.js";
import { Notice } from "../ui/notice.js";
import { RealDice } from "./real-dice.js";
import { useBots } from "./use-bots.js";
import { useSave } from "./use-save.js";

export interface LocalGameProps {
  readonly save: SavedGame;
  onOpen(save: SavedGame): void;
  onLeave(save: SavedGame): void;
  onRefused(reason: string): void;
}

const MOST_WARNINGS = 3;

/** A game in which all players share this device. */
export function LocalGame(props: LocalGameProps): JSX.Element | null {
  const game = useMemo(() => openGame(props.save), [props.save]);
  useEffect(() => {
    if (game instanceof Game) return;
    moveSaveToBackup(props.save);
    props.onRefused(texts.start.notOpened(game.message));
  }, [game]);
  return game instanceof Game ? <Playing {...props} game={game} /> : null;
}

function openGame({ record }: SavedGame): Game | Error {
  try {
    const game = Game.fromRecord(record);
    if (game.status === "not-started") game.start();
    return game;
  } catch (error) {
    return error as Error;
  }
}

function Playing({ game, save, onOpen, onLeave }: LocalGameProps & { game: Game }): JSX.Element {
  const appearances = useMemo(() => appearancesFor(game.players.length, save.pictures), [game]);
  const saveOf = (which: Game): SavedGame => ({
    record: which.toRecord(),
    pictures: appearances.map(({ picture }) => picture),
    isOpen: true,
  });
  const { playback, display } = usePlayback(game);
  const { realDice } = useObservable(preferences);
  const [isEntering, setEntering] = useState(false);
  const [isCovered, setCovered] = useState(false);
  const isSaved = useSave(game, () => saveOf(game), onOpen);
  useBots(game, display, isCovered);

  const notice = isSaved
    ? save.warnings
        ?.slice(0, MOST_WARNINGS)
        .map(({ message }) => message)
        .join(" ")
    : texts.game.notSaved;
  const isPersonsTurn = !display.isBusy && game.currentPlayer !== null && !game.currentPlayer.bot;
  const undo = (): void => void undoOrRedoPastBots(game, "undo");
  const rematch = (): void => onOpen(saveOf(new Game({ board: game.board, rules: game.rules, players: game.players })));

  return (
    <>
      <PlayScreen
        game={game}
        appearances={appearances}
        playback={playback}
        onRoll={isPersonsTurn && !game.pending ? () => (realDice ? setEntering(true) : game.roll()) : undefined}
        onChoose={isPersonsTurn ? (square) => game.pending && game.choose(square) : undefined}
        onRematch={rematch}
        onCovered={setCovered}
        onLeave={() => onLeave(saveOf(game))}
        tools={<IconButton icon="undo" label={texts.game.undo} isDisabled={!game.canUndo} onClick={undo} />}
        settings={
          <Switch
            label={texts.menu.realDice}
            isOn={realDice}
            onChange={(isOn) => preferences.update({ realDice: isOn })}
          />
        }
        notice={notice && <Notice key={notice}>{notice}</Notice>}
      />
      {isEntering && (
        <RealDice
          dice={game.rules.dice}
          onClose={() => setEntering(false)}
          onRolled={(faces) => {
            setEntering(false);
            game.roll(faces);
          }}
        />
      )}
    </>
  );
}
