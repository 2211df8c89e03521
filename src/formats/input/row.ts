import { numberIn } from "./numbers.js";

/** A line of text or a spreadsheet's row, with something on it. */
export interface Row {
  readonly where: string;
  readonly cells: readonly string[];
  /** The whole row, without any comment. */
  readonly text: string;
  /** Whether its cells were split at a separator, and not just at spaces. */
  readonly hasColumns: boolean;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** The numbers that have a cell to themselves. */
export function numbersIn({ cells }: Row): number[] {
  return cells.flatMap((cell) => numberIn(cell) ?? []);
}

/** The number on a row that holds nothing else. */
export function loneNumber(row: Row | undefined): number | undefined {
  const [cell = "", other] = row ? filledCells(row) : [];
  return other === undefined && /^\d+$/.test(cell) ? Number(cell) : undefined;
}

/** Whether a row has words in several columns and no bare number, as any table's header does. */
export function namesColumns(row: Row): boolean {
  return row.hasColumns && filledCells(row).length > 1 && numbersIn(row).length === 0;
}
