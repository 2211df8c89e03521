import type { TableRow } from "../../input/table.js";

/** Which columns of a sheet hold what. Columns count from 0. */
export interface Layout {
  readonly question: number;
  /** With options these hold the key. Without, they hold the right answers. */
  readonly right: readonly number[];
  readonly wrong?: readonly number[];
  readonly options?: readonly number[];
  /** A column with all the options in one cell. */
  readonly optionList?: number | undefined;
  readonly explanation?: number | undefined;
  readonly tolerance?: number | undefined;
  readonly type?: number | undefined;
  readonly media?: readonly number[];
  /** How many columns the header has. */
  readonly width?: number;
  /** Whether it is a quiz site's template, whose keys are known to be positions. */
  readonly isTemplate?: boolean;
  /** Whether the rows were a program's data, whose keys more often count from 0, and which has no lines to name. */
  readonly isJson?: boolean;
}

export function cellAt({ cells }: TableRow, column: number | undefined): string {
  return cells[column ?? -1] ?? "";
}

/** The columns from which a layout takes anything. */
export function columnsRead(layout: Layout): number[] {
  const { question, right, wrong, options, optionList, explanation, tolerance, type, media } = layout;
  return [question, right, wrong, options, optionList, explanation, tolerance, type, media].flatMap((its) => its ?? []);
}

/** The filled cells of a column. */
export function valuesIn(rows: readonly TableRow[], column: number): string[] {
  return rows.map((row) => cellAt(row, column)).filter(Boolean);
}

/** The columns that hold anything. */
export function filledColumns(rows: readonly TableRow[]): number[] {
  const filled = new Set<number>();
  for (const { cells } of rows) {
    for (let column = 0; column < cells.length; column++) if (cells[column]) filled.add(column);
  }
  return [...filled].sort((a, b) => a - b);
}

/** The column with the most text, which among unnamed columns is likely to be the questions. */
export function wordiest(rows: readonly TableRow[], columns: readonly number[]): number | undefined {
  const lengths = columns.map((column) => valuesIn(rows, column).join("").length);
  return columns[lengths.indexOf(Math.max(...lengths))];
}

/** Whether most of the items pass. Real files have a few rows that fit nothing. */
export function mostly<Item>(items: readonly Item[], passes: (item: Item) => unknown, share = 0.7): boolean {
  return items.length > 0 && items.filter(passes).length >= items.length * share;
}
