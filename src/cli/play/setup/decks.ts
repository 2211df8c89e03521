import { existsSync } from "node:fs";
import { LaddersError, type Warning } from "../../../engine/common/errors.js";
import type { Player } from "../../../engine/data/player.js";
import type { Deck } from "../../../questions/deck.js";
import { type FlashCardStyle, flashCardDeck } from "../../../questions/flash-cards.js";
import { newQuiz, type Quiz } from "../../../questions/quiz.js";
import { sumsDeck } from "../../../questions/sums.js";
import { HIGHEST_TABLE, isSumsChoice, type SumsChoice } from "../../../questions/sums-choice.js";
import { terminal } from "../../../text/en/index.js";
import { readDeckFile } from "../../files/read-deck.js";
import { warn } from "../../output.js";
import { UsageError } from "../../usage-error.js";

export interface DeckFlags {
  readonly deck?: readonly string[];
  readonly flashCards?: FlashCardStyle["as"];
  readonly reverse?: boolean;
}

const SUMS_NAMES =
  "The built-in sums are counting; adding-10, taking-away-10 and adding-and-taking-away-10, also with 20 or 100; " +
  `and times and division, alone or with tables up to ${HIGHEST_TABLE}, as in times-2,5,10.`;

/** One deck for each `--deck`. A name that is given twice gives the same object, so its players share the deal. */
export async function loadDecks(flags: DeckFlags, seed: string): Promise<{ decks: Deck[]; warnings: Warning[] }> {
  const { deck: names = [], flashCards, reverse = false } = flags;
  const style = { as: flashCards ?? "typed", isReversed: reverse };
  const loaded = new Map<string, Deck>();
  const warnings: Warning[] = [];
  for (const name of new Set(names)) {
    const sums = sumsNamed(name);
    if (!sums && name !== "-" && !existsSync(name)) {
      throw new LaddersError("file", `There is no file or deck "${name}". ${SUMS_NAMES}`);
    }
    const read = sums ? { deck: sumsDeck(sums, seed), warnings: [] } : await readDeckFile(name);
    loaded.set(name, flashCards || reverse ? flashCardDeck(read.deck, style) : read.deck);
    for (const { message } of read.warnings) warn(message);
    if (read.warnings.length > 0) warnings.push({ code: "deck", message: terminal.screen.deckWarnings(name) });
  }
  return { decks: names.flatMap((name) => loaded.get(name) ?? []), warnings };
}

/** Reads a name such as "adding-20" or "times-2,5,10". */
function sumsNamed(name: string): SumsChoice | undefined {
  const [, kind, list] = /^([a-z-]+?)(?:-(\d+(?:,\d+)*))?$/.exec(name) ?? [];
  const tables = list?.split(",").map(Number) ?? Array.from({ length: HIGHEST_TABLE - 1 }, (_, index) => index + 2);
  const choice = { kind, tables, within: Number(list) };
  return isSumsChoice(choice) && (kind !== "counting" || !list) ? choice : undefined;
}

/** Gives one deck to everybody, or one to each person in turn. Bots get none. */
export function quizFor(players: readonly Player[], decks: readonly Deck[], seed: string): Quiz {
  const people = players.filter(({ bot }) => !bot);
  if (decks.length > 1 && decks.length !== people.length) {
    throw new UsageError(`Give --deck once for all, or once for each person, which is ${people.length}.`);
  }
  const deckOf = (player: Player) => (player.bot ? null : (decks[people.indexOf(player)] ?? decks[0] ?? null));
  return newQuiz(players.map(deckOf), seed);
}
