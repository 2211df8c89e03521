import { myBoards } from "../../boards/my-boards.js";
import { myDecks } from "../../decks/my-decks.js";
import { texts } from "../../lib/texts.js";
import type { BackupContents } from "./backup-file.js";

/** Adds the boards and decks that this browser lacks, and returns what to say about it. */
export function restoreBackup({ designs, drafts }: BackupContents): string {
  const boards = missingFrom(
    myBoards.value.items.map(({ present }) => present),
    designs,
  );
  const decks = missingFrom(
    myDecks.value.items.map(({ draft }) => draft),
    drafts,
  );
  // The newest is listed first, so this keeps the file's order.
  for (const design of boards.toReversed()) myBoards.add(design);
  for (const draft of decks.toReversed()) myDecks.add(draft);
  const aboutBoards = texts.myBoards.restored(boards.length, designs.length - boards.length);
  if (drafts.length === 0) return aboutBoards;
  const aboutDecks = texts.decks.mine.restored(decks.length);
  return designs.length === 0 ? aboutDecks : `${aboutBoards} ${aboutDecks}`;
}

function missingFrom<Item>(known: readonly Item[], given: readonly Item[]): Item[] {
  const keys = new Set(known.map((item) => JSON.stringify(item)));
  return given.filter((item) => !keys.has(JSON.stringify(item)));
}
