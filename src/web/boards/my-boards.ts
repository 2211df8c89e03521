import { rulesInForce } from "../../engine/data/rules.js";
import { Observable } from "../lib/observable.js";
import { requestPersistentStorage } from "../lib/persistent-storage.js";
import { boardOf, type Design } from "./design.js";
import {
  boardIdOf,
  migrateSingleDesign,
  newBoardId,
  newOwnBoard,
  type OwnBoard,
  readBoard,
  readBoards,
  removeBoard,
  writeBoard,
} from "./stored-board.js";

export interface MyBoardsState {
  /** Newest first, without the deleted ones. */
  readonly boards: readonly OwnBoard[];
  readonly deleted: readonly OwnBoard[];
  /** False while the browser has refused to store some board, which then lasts only as long as the page. */
  readonly isSaved: boolean;
}

/** The boards that were made or opened in this browser. It follows what other tabs do to them. */
class MyBoards extends Observable<MyBoardsState> {
  readonly #byId = new Map(readBoards().map((board) => [board.id, board]));
  readonly #unsavedIds = new Set<string>();

  constructor() {
    super({ boards: [], deleted: [], isSaved: true });
    migrateSingleDesign((board) => this.#write(board));
    this.#publish();
    addEventListener("storage", ({ key }) => {
      const id = boardIdOf(key);
      if (id) this.#follow(id);
    });
  }

  get(id: string): OwnBoard | undefined {
    return this.#byId.get(id);
  }

  /** Adds a board, unless the same one is here already. So a link that is opened again makes no second copy. */
  findOrAdd(design: Design): OwnBoard {
    const key = keyOf(design);
    return this.value.boards.find(({ present }) => keyOf(present) === key) ?? this.add(design);
  }

  /**
   * A board is listed first, or after the one whose `createdAt` it is given. The default keeps the order even of boards
   * that are added within a millisecond.
   */
  add(design: Design, createdAt: number = Math.max(Date.now(), (this.value.boards[0]?.createdAt ?? 0) + 1)): OwnBoard {
    return this.save(newOwnBoard(design, createdAt), {});
  }

  /** Stores changes to a board. If another tab has changed it unseen, the result is a new board, and both are kept. */
  save(board: OwnBoard, changes: Partial<OwnBoard>): OwnBoard {
    const stored = readBoard(board.id);
    const isOvertaken = stored !== undefined && stored.editedAt > board.editedAt;
    if (isOvertaken) {
      this.#byId.set(stored.id, stored);
      this.#unsavedIds.delete(stored.id);
    }
    const id = isOvertaken ? newBoardId() : board.id;
    // The time also tells versions apart, so it must rise even if the clock does not.
    const saved = { ...board, ...changes, id, editedAt: Math.max(Date.now(), board.editedAt + 1) };
    if (this.#write(saved)) this.#retryUnsaved();
    this.#publish();
    return saved;
  }

  removeDeleted(): void {
    for (const { id } of this.value.deleted) {
      if (readBoard(id)?.isDeleted !== false || this.#unsavedIds.has(id)) removeBoard(id);
      this.#byId.delete(id);
      this.#unsavedIds.delete(id);
    }
    this.#retryUnsaved();
    this.#publish();
  }

  #write(board: OwnBoard): boolean {
    const isSaved = writeBoard(board);
    this.#byId.set(board.id, board);
    if (isSaved) this.#unsavedIds.delete(board.id);
    else this.#unsavedIds.add(board.id);
    if (isSaved) requestPersistentStorage();
    return isSaved;
  }

  #retryUnsaved(): void {
    for (const board of this.#byId.values()) if (this.#unsavedIds.has(board.id)) this.#write(board);
  }

  #follow(id: string): void {
    const [known, stored] = [this.#byId.get(id), readBoard(id)];
    // Work that is only in this tab's memory must not be lost to the other tab's.
    if (known && this.#unsavedIds.delete(id)) this.#write({ ...known, id: newBoardId() });
    if (stored) this.#byId.set(id, stored);
    else this.#byId.delete(id);
    this.#publish();
  }

  #publish(): void {
    const all = [...this.#byId.values()].sort(newestFirst);
    this.update({
      boards: all.filter(({ isDeleted }) => !isDeleted),
      deleted: all.filter(({ isDeleted }) => isDeleted),
      isSaved: this.#unsavedIds.size === 0,
    });
  }
}

export const myBoards: MyBoards = new MyBoards();

export function newestFirst(one: OwnBoard, other: OwnBoard): number {
  return other.createdAt - one.createdAt || one.id.localeCompare(other.id);
}

/** Equal for designs that would give the same link, whatever order their parts are in. */
function keyOf(design: Design): string {
  const { name, size, columns, jumps, squares = [], rules } = boardOf(design);
  const parts = [
    ...jumps.map(({ from, to }) => `${from}>${to}`),
    ...squares.map(({ at, effect }) => `${at}:${effect}`),
  ];
  return JSON.stringify([name, size, columns, parts.sort(), rulesInForce(rules)]);
}
