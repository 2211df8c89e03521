import { defineMessages } from "../../engine/common/messages.js";
import { quote } from "../../engine/common/unchecked.js";
import { cite, type LocatedExcerpt } from "./location.js";

export interface Limit {
  readonly most: number;
}

/** Why a file could not be turned into text, rows or a tree. */
export const fileMessages = defineMessages("file", {
  workbook: () => "This is a workbook or an archive. Save the sheet as CSV, or paste its rows.",
  notText: () => "This is not a text file, so it holds no board.",
  unclosedQuote: (at: LocatedExcerpt) => `${cite(at)} has a quotation mark that is not closed. Is the file cut off?`,
  notYaml: (at: LocatedExcerpt) => `${cite(at)} is not YAML. Is it cut off, or wrongly indented?`,
  unknownAlias: ({ alias }: { alias: string }) => `YAML: ${quote(alias)} refers to nothing. Define it first, with &.`,
  secondDocument: (at: LocatedExcerpt) => `${cite(at)} begins a second board. Keep one board in a file.`,

  tooLarge: ({ mebibytes }: { mebibytes: number }) => `The file is larger than the limit of ${mebibytes} MiB.`,
  tooDeep: ({ most }: Limit) => `The file is nested more than ${most} deep, which no board needs.`,
  tooManyLines: ({ most }: Limit) => `The file has more than ${most} lines, which no board needs.`,
  tooManyRows: ({ most }: Limit) => `The file has more than ${most} rows, which no board needs.`,
  tooManyCells: ({ most }: Limit) => `The file has more than ${most} cells, which no board needs.`,
  tooManyAccents: ({ most }: Limit) => `The file has more than ${most} accents on one letter, which no board needs.`,
  tooManyCharacters: ({ most }: Limit) =>
    `The file has more than ${most} characters once its ligatures are spelled out, which no board needs.`,
  tooManyYamlTokens: ({ most }: Limit) =>
    `The file has more than ${most} words and marks of YAML, which no board needs.`,
  tooManyYamlValues: ({ most }: Limit) =>
    `The file has more than ${most} YAML values once its aliases are expanded, which no board needs.`,
});
