import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LaddersError } from "../../engine/common/errors.js";
import { parseLinkCode } from "../../formats/link/link.js";
import { designOf } from "../boards/design.js";
import { myBoards } from "../boards/my-boards.js";
import { useObservable } from "../lib/observable.js";
import { replaceWithHome } from "../lib/route.js";
import {
  isOwnBoard,
  loadSetup,
  loadUsualSetup,
  ownBoardOf,
  ownChoice,
  type Setup,
  storeSetup,
  withConflictsResolved,
} from "./setup.js";

export interface SetupState {
  readonly setup: Setup;
  /** Why the link's board could not be opened. */
  readonly linkError: string | undefined;
  change(changes: Partial<Setup>): void;
}

/** The first screen's choices, stored at each change. A link to play adds its board to My boards, and picks it. */
export function useSetup(linkCode: string | undefined): SetupState {
  const [chosen, setChosen] = useState(loadSetup);
  const [linkError, setLinkError] = useState<string>();
  const { boards } = useObservable(myBoards);
  // Another tab may delete the board that is picked here.
  const setup = useMemo(
    () => (isOwnBoard(chosen.board) && !ownBoardOf(chosen) ? { ...loadUsualSetup(), players: chosen.players } : chosen),
    [chosen, boards],
  );

  const apply = (changes: Partial<Setup>): void => {
    const next = withConflictsResolved({ ...setup, rules: rulesAfterPicking(setup, changes.board), ...changes });
    setChosen(next);
    storeSetup(next);
  };
  useLayoutEffect(() => {
    setLinkError(undefined);
    if (linkCode === undefined) return;
    try {
      apply({ board: ownChoice(myBoards.findOrAdd(designOf(parseLinkCode(linkCode), setup.players.length))) });
    } catch (error) {
      if (!(error instanceof LaddersError)) throw error;
      setLinkError(error.message);
    }
  }, [linkCode]);

  const change = (changes: Partial<Setup>): void => {
    apply(changes);
    // Otherwise a reload would pick the link's board again.
    if (linkCode !== undefined && changes.board) replaceWithHome();
  };
  return { setup, linkError, change };
}

/** An own board begins with the rules that its author gave it. The house rules come back with any other board. */
function rulesAfterPicking(setup: Setup, board = setup.board): Setup["rules"] {
  if (board === setup.board) return setup.rules;
  if (isOwnBoard(board)) return {};
  return isOwnBoard(setup.board) ? loadUsualSetup().rules : setup.rules;
}
