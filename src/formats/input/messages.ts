import { defineMessages } from "../../engine/common/messages.js";
import { listOf, quote } from "../../engine/common/unchecked.js";
import { cite, type LocatedExcerpt } from "./location.js";

export interface Limit {
  readonly most: number;
}

/** Why a file could not be turned into text, rows or a tree. */
export const fileMessages = defineMessages("file", {
  workbook: () => "This is a workbook or an archive. Save the sheet as CSV, or paste its rows.",
  otherArchive: () =>
    "This is a document, an archive, or a workbook that is old or has a password. " +
    "Save it as xlsx, CSV or plain text, or paste its text.",
  damagedWorkbook: () => "This workbook is damaged or cut off. Save it again, or paste its rows.",
  notXml: (at: LocatedExcerpt) => `${cite(at)} is not well-formed XML. Is it cut off, or is a tag left open?`,
  notText: () => "This is neither a text file nor an xlsx workbook. Save it as one of those, or paste its text.",
  unclosedQuote: (at: LocatedExcerpt) => `${cite(at)} has a quotation mark that is not closed. Is the file cut off?`,
  notYaml: (at: LocatedExcerpt) => `${cite(at)} is not YAML. Is it cut off, or wrongly indented?`,
  unknownAlias: ({ alias }: { alias: string }) => `YAML: ${quote(alias)} refers to nothing. Define it first, with &.`,
  secondDocument: (at: LocatedExcerpt) => `${cite(at)} begins a second board. Keep one board in a file.`,

  tooLarge: ({ mebibytes }: { mebibytes: number }) => `The file is larger than the limit of ${mebibytes} MiB.`,
  tooLargeUnpacked: ({ mebibytes }: { mebibytes: number }) =>
    `Once unpacked, the file is larger than the limit of ${mebibytes} MiB. Remove its pictures, or save it as CSV.`,
  declaresEntities: () => "The file declares XML entities, which can expand without limit. Remove its DOCTYPE.",
  cellTooFar: ({ cell, rows, columns }: { cell: string; rows: number; columns: number }) =>
    `The cell ${quote(cell)} is beyond the limit of ${rows} rows and ${columns} columns. Delete it.`,
  tooManyParts: ({ most }: Limit) => `The file has more than ${most} parts, which is the limit.`,
  tooDeep: ({ most }: Limit) => `The file is nested more than ${most} deep, which is the limit.`,
  tooManyLines: ({ most }: Limit) => `The file has more than ${most} lines, which is the limit.`,
  tooManyRows: ({ most }: Limit) => `The file has more than ${most} rows, which is the limit.`,
  tooManyCells: ({ most }: Limit) => `The file has more than ${most} cells, which is the limit.`,
  tooManyAccents: ({ most }: Limit) => `The file has more than ${most} accents on one letter, which is the limit.`,
  tooManyCharacters: ({ most }: Limit) =>
    `The file has more than ${most} characters once its ligatures are spelled out, which is the limit.`,
  tooManyYamlTokens: ({ most }: Limit) => `The file has more than ${most} words and marks of YAML, which is the limit.`,
  tooManyYamlValues: ({ most }: Limit) =>
    `The file has more than ${most} YAML values once its aliases are expanded, which is the limit.`,
});

/** What was guessed or left out in reading a file, whatever it is about. */
export const fileWarnings = defineMessages("fileWarning", {
  otherSheets: ({ read, others }: { read: string; others: readonly string[] }) =>
    `Only the sheet ${quote(read)} was read, and not ${listOf(others.map(quote), "or")}. ` +
    "To read another, paste its rows.",
  date: (at: LocatedExcerpt) =>
    `${cite(at)} is stored as a date. If it was typed as 1/2 or the like, format its cell as text and type it again.`,
  moreDates: ({ more }: { more: number }) =>
    `And ${more} more ${more === 1 ? "cell is" : "cells are"} stored as a date.`,
});
