import type { JSX } from "preact";
import { Observable, useObservable } from "../lib/observable.js";
import { texts } from "../lib/texts.js";
import { IconButton } from "./icon.js";

const fullScreen = new Observable({ isFull: Boolean(document.fullscreenElement) });
document.addEventListener("fullscreenchange", () => fullScreen.update({ isFull: Boolean(document.fullscreenElement) }));

/** It is left out where the browser has no full screen for pages, as on an iPhone. */
export function FullScreenButton(): JSX.Element | null {
  const { isFull } = useObservable(fullScreen);
  if (!document.fullscreenEnabled) return null;
  const toggle = (): Promise<void> =>
    isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <IconButton
      icon={isFull ? "shrink" : "expand"}
      label={isFull ? texts.device.leaveFullScreen : texts.device.fullScreen}
      // If the browser refuses, the button stays as it was.
      onClick={() => toggle().catch(() => {})}
    />
  );
}
