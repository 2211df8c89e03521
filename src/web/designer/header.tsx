import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { texts } from "../../text/en/index.js";
import { goHome } from "../lib/route.js";
import { IconButton } from "../ui/icon.js";
import { type Versions, workbook } from "./workbook.js";

const words = texts.designer;

/** The way back, the board's name, and undo and redo with their keys. */
export function Header({ versions: { past, present, future } }: { versions: Versions }): JSX.Element {
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);
  return (
    <header>
      <IconButton icon="back" label={texts.online.home} onClick={goHome} />
      <h1 class="name">{present.name.trim() || words.title}</h1>
      <IconButton icon="undo" label={texts.game.undo} isOff={past.length === 0} onClick={() => workbook.undo()} />
      <IconButton icon="redo" label={words.redo} isOff={future.length === 0} onClick={() => workbook.redo()} />
    </header>
  );
}

function undoByKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog")) return;
  const key = event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) workbook.redo();
  else workbook.undo();
}
