import "../styles/start.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { boards } from "../../engine/board/built-in.js";
import { texts } from "../../text/en/index.js";
import { readRecordFile } from "../lib/files.js";
import { DESIGNER_HASH } from "../lib/route.js";
import type { SavedGame } from "../lib/saved-game.js";
import type { PlanRequest } from "../odds/jobs.js";
import { useJobResult } from "../odds/run-job.js";
import { BoardArt } from "../ui/art.js";
import { Button, FileButton } from "../ui/fields.js";
import { Icon, IconButton } from "../ui/icon.js";
import { EndlessWarning } from "./endless-warning.js";
import { HouseRules } from "./house-rules.js";
import { openLobby, saveFor } from "./launch.js";
import { LengthPicker } from "./length-picker.js";
import { PlayersEditor } from "./players-editor.js";
import { coherent, isLength, loadSetup, MINUTES, rulesOf, type Setup, storeSetup } from "./setup.js";
import { SetupError } from "./setup-error.js";

export interface StartScreenProps {
  readonly unfinished: SavedGame | undefined;
  readonly notice: string | undefined;
  onOpen(save: SavedGame): void;
  /** Called once the screen is complete, when the network is free for what comes next. */
  onShown(): void;
}

const freshSeed = (): string => String(Math.random());

export function StartScreen({ unfinished, notice, onOpen, onShown }: StartScreenProps): JSX.Element {
  const [setup, setSetup] = useState(loadSetup);
  const [seed, setSeed] = useState(freshSeed);
  const [wanted, setWanted] = useState<"here" | "online">();
  const [fault, setFault] = useState<string>();
  const wish = wishFor(setup, seed);
  const { value: plan, isCurrent } = useJobResult("plan", JSON.stringify(wish), () => wish);
  const ready = plan && "board" in plan ? plan : undefined;
  // While a mix cannot be played, a faded board keeps the preview's place.
  const pictured =
    plan === undefined ? undefined : (ready?.board ?? boards[isLength(setup.board) ? "classic" : setup.board]);

  const change = (changes: Partial<Setup>): void => {
    const next = coherent({ ...setup, ...changes });
    setSetup(next);
    setFault(undefined);
    storeSetup(next);
  };
  // Play may be pressed before the board is made. The game then starts as soon as it is, unless it comes with a warning.
  const wasEarly = useRef(false);
  const play = (where: "here" | "online"): void => {
    wasEarly.current = !isCurrent;
    setWanted(where);
  };
  useEffect(() => {
    if (!isCurrent) return;
    onShown();
    if (!wanted) return;
    if (ready?.endless && wasEarly.current) return setWanted(undefined);
    if (wanted === "online" && ready) {
      void openLobby(ready.board, rulesOf(setup), setup.players)
        .then(setFault)
        .finally(() => setWanted(undefined));
      return;
    }
    if (ready) onOpen(saveFor(ready.board, rulesOf(setup), setup.players));
    else document.querySelector<HTMLElement>(".error-box button")?.focus();
    setWanted(undefined);
  }, [isCurrent, wanted]);
  const openFile = (file: File): Promise<void> =>
    readRecordFile(file).then(
      (game) => onOpen({ record: game.toRecord(), pictures: [], isOpen: true, warnings: game.warnings }),
      (error: Error) => setFault(texts.start.notOpened(error.message)),
    );

  return (
    <main class="start">
      <h1>{texts.title}</h1>
      <div class="preview" data-stale={!isCurrent || !ready}>
        {pictured && <BoardArt board={pictured} />}
      </div>
      <div class="card setup">
        {unfinished && <Button onClick={() => onOpen(unfinished)}>{texts.start.resume}</Button>}
        <PlayersEditor players={setup.players} onChange={(players) => change({ players })} />
        <LengthPicker setup={setup} onChange={change} />
        <HouseRules setup={setup} onChange={change} />
        <div class="start-bar">
          {isCurrent && !ready ? (
            <SetupError refusal={plan && "code" in plan ? plan : null} setup={setup} onChange={change} />
          ) : isCurrent && ready?.endless ? (
            <EndlessWarning risk={ready.endless}>
              <Button onClick={() => change({ rules: { ...setup.rules, capture: false } })}>
                {texts.trouble.fixCapture}
              </Button>
            </EndlessWarning>
          ) : (
            <div class="plan">
              <Icon name="clock" />
              <p aria-live="polite">
                {isCurrent && ready
                  ? texts.start.plan(ready.board.size, ready.minutes, rulesOf(setup).playOn)
                  : texts.start.planning}
              </p>
              {isLength(setup.board) && (
                <IconButton icon="refresh" label={texts.start.another} onClick={() => setSeed(freshSeed())} />
              )}
            </div>
          )}
          {(fault ?? notice) && (
            <p class="error-box" role="alert">
              {fault ?? notice}
            </p>
          )}
          <div class="play-buttons">
            <Button kind="primary" isWaiting={wanted === "here"} onClick={() => play("here")}>
              {texts.start.play}
            </Button>
            <Button isWaiting={wanted === "online"} onClick={() => play("online")}>
              {texts.online.play}
            </Button>
          </div>
        </div>
        <div class="more-actions">
          <a class="button quiet" href={DESIGNER_HASH}>
            {texts.designer.open}
          </a>
          <FileButton label={texts.start.open} onFile={openFile} />
        </div>
      </div>
    </main>
  );
}

function wishFor({ board, rules, players }: Setup, seed: string): PlanRequest {
  return {
    board: isLength(board) ? MINUTES[board] : boards[board].toJSON(),
    rules,
    pieces: players.map(({ piece }) => piece),
    seed,
  };
}
