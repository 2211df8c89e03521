import type { JSX } from "preact";
import type { HostView } from "../../../protocol/race-wire.js";
import { texts } from "../../lib/texts.js";
import { Button } from "../../ui/fields.js";
import { FullScreenButton } from "../../ui/full-screen-button.js";
import { Icon } from "../../ui/icon.js";
import { SceneButton } from "../../ui/scene-picker.js";
import type { HostSession } from "../session/race-session.js";

/** What may lie over the host's screen. */
export type Overlay = "invitation" | "roster" | "ending" | "deleting" | "report-warning" | "report";

export interface ControlsProps {
  readonly session: HostSession;
  readonly view: HostView;
  readonly showsLeaders: boolean;
  onToggleLeaders(): void;
  onOpen(overlay: Overlay): void;
}

export function Controls({ session, view, showsLeaders, onToggleLeaders, onOpen }: ControlsProps): JSX.Element {
  const words = texts.raceHost.controls;
  const { status, locked, paused, count } = view;
  const isRunning = status === "in-progress";
  return (
    <div class="host-controls">
      <button type="button" class="button" onClick={() => onOpen("roster")}>
        <Icon name="people" />
        {texts.raceHost.headCount(count)}
      </button>
      {status !== "finished" && (
        <Button onClick={() => session.send("lock", { locked: !locked })}>{locked ? words.unlock : words.lock}</Button>
      )}
      {isRunning && (
        <Button onClick={() => session.send("pause", { paused: !paused })}>
          {paused ? words.resume : words.pause}
        </Button>
      )}
      <Button onClick={onToggleLeaders}>{showsLeaders ? words.hideLeaders : words.showLeaders}</Button>
      {status !== "not-started" && (
        <Button onClick={() => onOpen("report-warning")}>{texts.raceHost.report.title}</Button>
      )}
      {isRunning ? (
        <Button onClick={() => onOpen("ending")}>{words.end}</Button>
      ) : (
        <Button onClick={() => onOpen("deleting")}>{texts.raceHost.deleting.open}</Button>
      )}
      <SceneButton />
      <FullScreenButton />
    </div>
  );
}
