import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { distributionCsv, squaresCsv } from "../../../analysis/odds/csv.js";
import type { Board } from "../../../engine/board/board.js";
import { makeLinkCode } from "../../../formats/link/link.js";
import { texts } from "../../../text/en/index.js";
import { download } from "../../lib/files.js";
import { boardHash } from "../../lib/route.js";
import type { Figures } from "../../odds/board-analysis.js";
import { Dialog } from "../../ui/dialog.js";
import { Button, Switch } from "../../ui/fields.js";
import { LinkField } from "../../ui/link-field.js";
import { pngOf, sheetOf } from "./sheet.js";

const words = texts.designer.share;

export interface ShareDialogProps {
  readonly board: Board;
  readonly figures: Figures | null | undefined;
  readonly savesInk: boolean;
  onSavesInk(savesInk: boolean): void;
  onClose(): void;
}

export function ShareDialog({ board, figures, savesInk, onSavesInk, onClose }: ShareDialogProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const stem =
    board.name
      ?.replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "board";
  const written = async (format: "json" | "csv"): Promise<string> =>
    (await import("../../../formats/board/write.js")).writeBoard(board, format);
  const exporter = (label: string, ending: string, make: () => string | Blob | Promise<string | Blob>): JSX.Element => {
    const save = async (): Promise<void> => download(stem + ending, new Blob([await make()]));
    return <Button onClick={() => save().catch((error: Error) => setFault(error.message))}>{label}</Button>;
  };

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p class="hint">{words.linkHelp}</p>
      <LinkField label={words.link} link={new URL(boardHash(makeLinkCode(board)), location.href).href} />
      <h3>{words.paper}</h3>
      <Switch label={words.saveInk} isOn={savesInk} onChange={onSavesInk} />
      <div class="button-row">
        <Button onClick={() => print()}>{words.print}</Button>
        {exporter("SVG", ".svg", () => sheetOf(board, savesInk))}
        {exporter("PNG", ".png", () => pngOf(sheetOf(board, savesInk)))}
      </div>
      <h3>{words.data}</h3>
      <div class="button-grid">
        {exporter(words.json, ".json", () => written("json"))}
        {/* A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark. */}
        {exporter(words.csv, ".csv", async () => `\ufeff${await written("csv")}`)}
        {figures && exporter(words.turns, "-turns.csv", () => distributionCsv(figures.odds))}
        {figures && exporter(words.squares, "-squares.csv", () => squaresCsv(board, figures.squares))}
      </div>
      {fault && (
        <p class="error-box" role="alert">
          {fault}
        </p>
      )}
    </Dialog>
  );
}
