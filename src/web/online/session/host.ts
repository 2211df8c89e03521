import type { BoardData } from "../../../engine/board/board-data.js";
import type { Rules } from "../../../engine/board/rules.js";
import type { Created } from "../../../protocol/wire.js";
import { texts } from "../../../text/en/index.js";
import { ApiError, call } from "./api.js";
import { bring, changeKeys, type NewPlayer, randomToken } from "./credentials.js";

/** Creates a game with this device as its host. The guests join when it is opened. Returns its id. */
export async function hostGame(board: BoardData, rules: Partial<Rules>, guests: readonly NewPlayer[]): Promise<string> {
  const body = { board, rules, token: randomToken() };
  const { id, hostToken, commitment } = await call<Created>("games", { body, tries: 3 }).catch((error: ApiError) => {
    // A static host answers in its own way, or not at all.
    const isAbsent = error.code === "no-server" || error.status === 404;
    throw isAbsent ? new ApiError(error.status, "no-server", texts.online.noServer) : error;
  });
  changeKeys(id, () => ({ hostToken, commitment }));
  bring(id, guests);
  return id;
}

/** Faults of the server that a moment's wait will not mend. */
const LASTING_FAULTS = ["online-off", "database-full", "damaged-game", "newer-version"];

/** A refusal in words for a family. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return String(error);
  const isAway = error.status === 0 || (error.status >= 500 && !LASTING_FAULTS.includes(error.code));
  return isAway ? texts.online.unreachable : error.message;
}
