// The page's one `AudioContext`, and when a browser lets it run.

import { preferences } from "../../lib/preferences.js";

/** A sound that would be later than this no longer belongs to what is on the screen. */
const LATEST_MS = 250;

let audio: AudioContext | undefined;
let wasTapped = false;

/** Call it when a screen with sounds opens. */
export function warmUpAudio(): void {
  // iOS starts or resumes a context only inside a tap, and most sounds come after one has ended.
  for (const type of ["click", "keydown"]) addEventListener(type, onTap);
  // Chromium starts its audio process on first use, and the first `AudioContext` blocks the page until it has.
  // Asking for the list of devices starts it without blocking. That needs no permission, and the answer is not read.
  if (preferences.value.sound && !audio) navigator.mediaDevices?.enumerateDevices().catch(() => {});
}

/**
 * Calls `play` now, very soon or never. The clock of a context that is not running stands still, so all that was
 * scheduled on it would sound at once when it resumed.
 */
export function withRunningAudio(play: (audio: AudioContext) => void): void {
  if (!preferences.value.sound || typeof AudioContext === "undefined") return;
  if (!wasTapped && !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const context = audio;
  if (context.state === "running") {
    play(context);
    return;
  }
  // It is `suspended`, or on iOS `interrupted` by a call, the lock screen or another app.
  const deadline = performance.now() + LATEST_MS;
  context.resume().then(
    () => context.state === "running" && preferences.value.sound && performance.now() < deadline && play(context),
    () => {},
  );
}

function onTap(): void {
  wasTapped = true;
  withRunningAudio(() => {});
}

// A tune's notes are all scheduled at its start, so only the end of their context stops them.
preferences.subscribe(({ sound }) => {
  if (sound) return;
  audio?.close().catch(() => {});
  audio = undefined;
});
