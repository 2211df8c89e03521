import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lazy } from "./lib/lazy.js";
import { useTheme } from "./lib/preferences.js";
import { goHome, useRoute } from "./lib/route.js";
import { loadSave, type SavedGame, storeSave, takeNewerSave } from "./lib/saved-game.js";
import { StartScreen } from "./start/start-screen.js";

const LocalGame = lazy(async () => (await import("./local/local-game.js")).LocalGame);
const OnlineScreen = lazy(async () => (await import("./online/online-screen.js")).OnlineScreen);
const Designer = lazy(async () => (await import("./designer/designer.js")).Designer);

/** Chooses the screen. A game that was open when the page closed is open again. */
export function App(): JSX.Element {
  const [save, setSave] = useState(loadSave);
  const [notice, setNotice] = useState<string>();
  const [gamesOpened, setGamesOpened] = useState(0);
  const route = useRoute();
  const theme = useTheme();
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  const open = (next: SavedGame): void => {
    setNotice(undefined);
    setSave({ ...next, isOpen: true });
    setGamesOpened((count) => count + 1);
  };
  // Another tab may have played on meanwhile. Resuming continues from its moves, and a new game replaces them.
  const openFromStart = (next: SavedGame): void => {
    const newer = takeNewerSave();
    open(next === save && newer ? newer : next);
  };
  const leave = (left: SavedGame): void => {
    const closed = { ...(takeNewerSave() ?? left), isOpen: false };
    storeSave(closed);
    setSave(closed);
  };
  const showRefusal = (reason: string): void => {
    setNotice(reason);
    setSave(undefined);
  };

  const playDesign = (next: SavedGame): void => {
    openFromStart(next);
    goHome();
  };

  if (route.game) return <OnlineScreen key={route.game} id={route.game} />;
  if (route.isDesigner) return <Designer linkCode={route.board} onPlay={playDesign} />;
  if (save?.isOpen)
    return <LocalGame key={gamesOpened} save={save} onOpen={open} onLeave={leave} onRefused={showRefusal} />;
  return (
    <StartScreen
      unfinished={save?.record.result.endedBy ? undefined : save}
      notice={notice}
      onOpen={openFromStart}
      onShown={LocalGame.preload}
    />
  );
}
