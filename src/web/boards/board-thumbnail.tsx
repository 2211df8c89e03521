import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { texts } from "../lib/texts.js";
import { BoardArt } from "../ui/board-art.js";
import { boardOf, type Design } from "./design.js";

export function titleOf({ name }: Design): string {
  return name.trim() || texts.start.untitled;
}

/** A small picture of a board. It is drawn once it scrolls into view, since a list may hold many large ones. */
export function BoardThumbnail({ design }: { design: Design }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  const board = useMemo(() => boardOf(design), [design]);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="thumbnail" aria-hidden="true">
      {isSeen && <BoardArt board={board} />}
    </div>
  );
}
