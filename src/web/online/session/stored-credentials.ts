import { type Fields, isFields } from "../../../engine/common/unchecked.js";
import { CREDENTIALS } from "../../lib/online-games.js";
import { moveToBackup, readStored, writeStored } from "../../lib/storage.js";
import { isListOf, isText } from "../../lib/type-guards.js";
import { type CredentialStore, type Credentials, NO_CREDENTIALS, type Ticket } from "./credentials.js";

const { prefix: PREFIX, version: VERSION } = CREDENTIALS;
/** Credentials that storage would not take. They last as long as the page. */
const unstored = new Map<string, Credentials>();

/** Keeps credentials in the browser's storage. */
export const storedCredentials: CredentialStore = {
  read: (game) => unstored.get(game) ?? readValid(PREFIX + game) ?? NO_CREDENTIALS,
  update(game, change) {
    const before = storedCredentials.read(game);
    const after = { ...before, ...change(before) };
    if (writeStored(PREFIX + game, VERSION, { ...after, usedAt: Date.now() })) unstored.delete(game);
    else unstored.set(game, after);
    return after;
  },
};

function readValid(name: string): Credentials | undefined {
  const stored = readStored(name, VERSION);
  if (!stored || isCredentials(stored)) return stored;
  moveToBackup(name);
  return undefined;
}

function isCredentials(value: Fields): value is Fields & Credentials {
  const { hostToken, tickets, commitment = "", watched, hasFollowedRematch = false } = value;
  const hasLists = isListOf(tickets, isTicket) && isListOf(watched, isText);
  const hasTokenOrNone = hostToken === undefined || isToken(hostToken);
  return hasLists && hasTokenOrNone && isText(commitment) && typeof hasFollowedRematch === "boolean";
}

function isTicket(value: unknown): value is Ticket {
  if (!isFields(value)) return false;
  const { name, picture, piece, bot, token, entropy = "", id = 0 } = value;
  const hasTexts = [name, picture, piece, entropy].every(isText);
  return hasTexts && typeof bot === "boolean" && isToken(token) && Number.isInteger(id);
}

/** Other characters could not even be sent in a header. */
function isToken(value: unknown): boolean {
  return isText(value) && /^[\w-]+$/.test(value);
}
