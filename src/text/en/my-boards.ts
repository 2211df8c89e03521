import { count, plural } from "./grammar.js";

export const myBoards = {
  none: "None yet. Each board that you change or open is kept here.",
  open: (name: string) => `Open ${name}`,
  rename: (name: string) => `Rename ${name}`,
  newName: "New name",
  duplicate: (name: string) => `Duplicate ${name}`,
  copyName: (name: string, copy: number) => (copy === 1 ? `${name} (copy)` : `${name} (copy ${copy})`),
  delete: (name: string) => `Delete ${name}`,
  wasDeleted: (name: string) => `“${name}” is deleted.`,
  undoDelete: "Undo delete",
  deleted: (boards: number) => `Deleted boards (${boards})`,
  empty: "Delete these for good",
  emptyWarning: (boards: number) => `${count(boards, "board", "boards")} will be gone. This cannot be undone.`,
  confirmEmpty: "Delete for good",
  keep: "Cancel",
  notKept: "This browser is not keeping your work: its storage is full or blocked. Save a file from My boards.",
  keptBoth: "This board was also changed in another tab. Both versions are in My boards.",
  openedShared: "This is the shared board. Your own are safe in My boards.",
  backupHelp: "Boards and decks are kept in this browser only, and a browser may clear them. A file keeps them safe.",
  saveAll: "Save all to a file",
  restore: "Restore from a file",
  restored(added: number, known: number): string {
    const addition = `Added ${count(added, "board", "boards")} to My boards.`;
    if (known === 0) return addition;
    if (added === 0) return "Every board in that file is here already.";
    return `${addition} ${plural(known, { one: "One was here already.", other: `${known} were here already.` })}`;
  },
  refusals: {
    otherFile: "That file was not made by “Save all to a file”. To open a single board, use “Start from…”.",
    damaged: "That file of boards is damaged or cut off, so nothing was added. Try another copy.",
    newer: "That file is from a newer version of the game. Reload this page to update it, and try again.",
    tooLarge: "That file holds too much for a browser to keep, so nothing was added.",
  },
};
