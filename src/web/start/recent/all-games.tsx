import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../../lib/texts.js";
import { Dialog } from "../../ui/dialog.js";
import { Button } from "../../ui/fields.js";
import { IconButton } from "../../ui/icon.js";
import { describePlayers } from "./describe.js";
import { GameButton } from "./game-button.js";
import type { RecentGame } from "./list.js";

export function AllGames({ games, onClose }: { games: readonly RecentGame[]; onClose(): void }): JSX.Element {
  return (
    <Dialog title={texts.recent.title} onClose={onClose}>
      <ul class="recent-list">
        {games.map((game) => (
          <RemovableGame key={game.id} game={game} />
        ))}
      </ul>
    </Dialog>
  );
}

/** A removed game keeps its line, with Undo at the other end of it, so a second tap hits nothing. */
function RemovableGame({ game }: { game: RecentGame }): JSX.Element {
  const [removal, setRemoval] = useState<{ putBack(): void }>();
  const undo = (): void => {
    removal?.putBack();
    setRemoval(undefined);
  };
  return (
    <li>
      {removal ? (
        <>
          <Button onClick={undo}>{texts.game.undo}</Button>
          <p role="status">{texts.recent.removed}</p>
        </>
      ) : (
        <GameButton game={game} />
      )}
      <IconButton
        icon="bin"
        label={texts.recent.remove(describePlayers(game))}
        isDisabled={removal !== undefined}
        onClick={() => setRemoval({ putBack: game.remove() })}
      />
    </li>
  );
}
