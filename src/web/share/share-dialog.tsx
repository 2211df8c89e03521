import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { distributionCsv, squaresCsv } from "../../analysis/odds/csv.js";
import type { Board } from "../../engine/board/board.js";
import { makeLinkCode } from "../../formats/link/link.js";
import { texts } from "../../text/en/index.js";
import { download, type FileName } from "../lib/files.js";
import { throwNotLoaded } from "../lib/lazy.js";
import { boardHash, playHash } from "../lib/links.js";
import type { Figures } from "../odds/board-analysis.js";
import { Dialog } from "../ui/dialog.js";
import { Button, Switch } from "../ui/fields.js";
import { LinkField } from "../ui/link-field.js";
import { pngOf, sheetOf } from "./sheet.js";

const words = texts.designer.share;

export interface ShareDialogProps {
  readonly board: Board;
  readonly figures: Figures | null | undefined;
  readonly savesInk: boolean;
  /** Shown first. */
  readonly children?: ComponentChildren;
  onSavesInk(savesInk: boolean): void;
  onClose(): void;
}

export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const { board, figures, savesInk, children, onSavesInk, onClose } = props;
  const code = makeLinkCode(board);
  const [errorMessage, setErrorMessage] = useState<string>();
  const fileName =
    board.name
      ?.replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "board";
  const boardFile = async (format: "json" | "csv"): Promise<string> =>
    (await import("../../formats/board/write.js").catch(throwNotLoaded)).writeBoard(board, format);
  const exportButton = (
    label: string,
    suffix: FileName,
    make: () => string | Blob | Promise<string | Blob>,
  ): JSX.Element => {
    const save = async (): Promise<void> => download(`${fileName}${suffix}`, await make());
    return (
      <Button
        onClick={() =>
          save().then(
            () => setErrorMessage(undefined),
            (error: Error) => setErrorMessage(error.message),
          )
        }
      >
        {label}
      </Button>
    );
  };

  return (
    <Dialog title={words.title} onClose={onClose}>
      {children}
      <h3>{words.playLink}</h3>
      <p class="hint">{words.playLinkHelp}</p>
      <LinkField label={words.playLink} link={new URL(playHash(code), location.href).href} />
      <h3>{words.paper}</h3>
      <Switch label={words.saveInk} isOn={savesInk} onChange={onSavesInk} />
      <div class="button-row">
        <Button onClick={() => print()}>{words.print}</Button>
        {exportButton("SVG", ".svg", () => sheetOf(board, savesInk))}
        {exportButton("PNG", ".png", () => pngOf(sheetOf(board, savesInk)))}
      </div>
      <h3>{words.link}</h3>
      <p class="hint">{words.linkHelp}</p>
      <LinkField label={words.link} link={new URL(boardHash(code), location.href).href} />
      <h3>{words.data}</h3>
      <div class="button-grid">
        {exportButton(words.json, ".json", () => boardFile("json"))}
        {/* A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark. */}
        {exportButton(words.csv, ".csv", async () => `\ufeff${await boardFile("csv")}`)}
        {figures && exportButton(words.turns, "-turns.csv", () => distributionCsv(figures.odds))}
        {figures && exportButton(words.squares, "-squares.csv", () => squaresCsv(board, figures.squares))}
      </div>
      {errorMessage && (
        <p class="error-box" role="alert">
          {errorMessage}
        </p>
      )}
    </Dialog>
  );
}
