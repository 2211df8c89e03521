// What a language says for the library's and the server's messages. The English beside the code that raises each one
// defines its parameters, so a new message must be either translated or left out by name here.

import type { messages as analysisMessages } from "../../analysis/common/messages.js";
import type { boardMessages } from "../../engine/board/messages.js";
import type { commonMessages, Message } from "../../engine/common/messages.js";
import type { recordMessages } from "../../engine/record/messages.js";
import type { checkMessages, playerMessages } from "../../engine/validation/messages.js";
import type { refusals as boardRefusals } from "../../formats/board/common/refusals.js";
import type { guesses as boardGuesses, omissions } from "../../formats/board/common/warnings.js";
import type * as deckFile from "../../formats/deck/common/messages.js";
import type { LocatedExcerpt } from "../../formats/input/location.js";
import type { fileMessages, fileWarnings } from "../../formats/input/messages.js";
import type { lessonMessages } from "../../formats/lesson/messages.js";
import type { linkMessages } from "../../formats/link/messages.js";
import type { onlineMessages } from "../../protocol/messages.js";
import type { raceMessages } from "../../protocol/race-messages.js";
import type { deckMessages, questionMessages } from "../../questions/messages.js";
import type { RewordedId } from "../../text/describe-fault.js";

export interface Messages extends MessageGroups {
  readonly phrases: Phrases;
}

/** What the parameters of messages are put into words with. The comments give the English. */
export interface Phrases {
  /** Line 3 */
  line(line: number): string;
  /** Row 3 of the grid */
  gridRow(row: number): string;
  /** Question 3 */
  question(number: number): string;
  /** column 3 */
  column(column: number): string;
  /** "22", for a text from the person's own file */
  quoted(text: string): string;
  /** Line 3: "22" */
  cite(place: string, quoted: string): string;
  /** nothing, as in "found nothing" */
  readonly nothing: string;
}

/**
 * Left out are the messages that only a program, the command line or an operator can meet, those for which a screen has
 * its own words, and the details of damage to a file that the page itself wrote.
 */
export interface MessageGroups {
  readonly common: Translated<typeof commonMessages>;
  readonly board: Translated<
    typeof boardMessages,
    Reworded<"board"> | "notAnObject" | "badVersion" | "badName" | "notAList"
  >;
  readonly check: Translated<typeof checkMessages, Reworded<"check">>;
  readonly player: Translated<
    typeof playerMessages,
    "tooMany" | "noName" | "badPiece" | "badBot" | "badId" | "idTaken"
  >;
  readonly record: Translated<Pick<typeof recordMessages, "notARecord">>;
  readonly analysis: Translated<
    Pick<typeof analysisMessages, "squareOutOfRange" | "squareIsTrap" | "tooManyTurnsToAnswer" | "tooLongToTabulate">
  >;

  readonly question: Translated<typeof questionMessages>;
  readonly deck: Translated<typeof deckMessages, "notADeck">;

  readonly file: Translated<typeof fileMessages, "workbook">;
  readonly fileWarning: Translated<typeof fileWarnings>;
  readonly link: Translated<typeof linkMessages>;
  readonly lesson: Translated<typeof lessonMessages>;
  readonly boardFile: Translated<typeof boardRefusals>;
  readonly boardGuess: Translated<typeof boardGuesses, "givenSizeUnused">;
  readonly boardOmission: Translated<typeof omissions>;
  readonly deckFile: Translated<typeof deckFile.refusals>;
  readonly deckQuestion: Translated<typeof deckFile.aboutAQuestion>;
  readonly deckFault: Translated<typeof deckFile.faults>;
  readonly deckNote: Translated<typeof deckFile.notes>;
  readonly deckGuess: Translated<typeof deckFile.guesses>;

  readonly online: Translated<
    typeof onlineMessages,
    // The page checks these before it asks.
    | ("askWithoutDeck" | "tooManyQuestions" | "deckTooLarge" | "notAnOption" | "notAJudgement")
    // It offers these to nobody who may not.
    | `mayNot${"AddBot" | "Remove" | "Lock" | "GiveCode" | "HandOver" | "ChangeBoard" | "End" | "Rematch"}`
    // It catches up, tries again, or has its own words.
    | ("wrongRoll" | "noSuchCode" | "noToken" | "tooManySockets" | "internal" | "databaseAway" | "noFreeCode")
  >;
  readonly race: Translated<typeof raceMessages, "capture" | "hostOnly" | "playersOnly" | "paused" | "finished">;
}

type Reworded<Group extends string, Id = RewordedId> = Id extends `${Group}.${infer Name}` ? Name : never;

type Translated<Makers, LeftOut extends keyof Makers = never> = {
  readonly [Name in Exclude<keyof Makers, LeftOut>]: Makers[Name] extends (params: infer Params) => Message
    ? unknown extends Params
      ? () => string
      : (params: InWords<Params>) => string
    : never;
};

/** A message's parameters, once those that hold a place, an excerpt or another message have become text. */
type InWords<Params> = {
  readonly [Key in Exclude<keyof Params, "text" | Technical>]: Key extends "where" | "cause" | "next"
    ? string
    : Key extends "ignored"
      ? readonly string[]
      : Key extends "found"
        ? Params[Key] extends number
          ? number
          : string
        : Params[Key];
} & (Params extends LocatedExcerpt | { text: unknown } ? Cited : unknown);

/** These hold the names that programs use, which are English. */
type Technical = "format" | "owner" | "effects" | "known" | "platform" | "arch" | "seat";

interface Cited {
  /** The place with what stands there, by `Phrases.cite`. */
  readonly at: string;
}
