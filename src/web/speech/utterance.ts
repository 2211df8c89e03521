// One sentence through `speechSynthesis`, and the ways round that API's faults.

/** Chromium may drop an utterance that follows a `cancel` at once. */
const AFTER_CANCEL_MS = 60;
const POLL_MS = 250;
/** Far slower than any voice. An engine that still claims to be speaking after this is stuck. */
const DEADLINE_MS = { base: 3000, perLetter: 200 };
const TAPS = ["click", "keydown"];

let cancelledAt = Number.NEGATIVE_INFINITY;
let isUnlockSet = false;

/** Resolves when the sentence has ended, failed or been aborted. It never rejects, and never hangs. */
export function utter(text: string, voice: SpeechSynthesisVoice, signal: AbortSignal): Promise<void> {
  const utterance = new SpeechSynthesisUtterance(text);
  // Android ignores the voice unless the language is set too.
  Object.assign(utterance, { voice, lang: voice.lang });
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const deadline = performance.now() + DEADLINE_MS.base + DEADLINE_MS.perLetter * text.length;
    const finish = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
      resolve();
    };
    const abort = (): void => {
      cancel();
      finish();
    };
    // Some voices never fire `end`.
    const poll = (): void => {
      if (isEngineBusy() && performance.now() < deadline) timer = setTimeout(poll, POLL_MS);
      else finish();
    };
    const start = (): void => {
      timer = setTimeout(poll, POLL_MS);
      speechSynthesis.speak(utterance);
    };
    Object.assign(utterance, { onend: finish, onerror: finish });
    signal.addEventListener("abort", abort);
    // A stuck utterance would hold up every later one.
    cancel();
    const wait = cancelledAt + AFTER_CANCEL_MS - performance.now();
    if (wait > 0) timer = setTimeout(start, wait);
    else start();
  });
}

/** Call it during a tap: iOS speaks only once a page has begun an utterance inside one. An empty one will do. */
export function unlockSpeech(): void {
  if (typeof speechSynthesis !== "undefined" && !isEngineBusy())
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

export function unlockAtNextTap(): void {
  if (isUnlockSet) return;
  isUnlockSet = true;
  const unlock = ({ isTrusted }: Event): void => {
    if (isTrusted === false) return;
    for (const type of TAPS) removeEventListener(type, unlock, true);
    unlockSpeech();
  };
  for (const type of TAPS) addEventListener(type, unlock, true);
}

function isEngineBusy(): boolean {
  return speechSynthesis.speaking || speechSynthesis.pending;
}

function cancel(): void {
  if (!isEngineBusy()) return;
  speechSynthesis.cancel();
  cancelledAt = performance.now();
}
