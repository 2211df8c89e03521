// Several tabs may show one game, but only one may roll for its bots: the one that was used last.

import { Observable } from "../lib/observable.js";
import { readStored, storageKey, writeStored } from "../lib/storage.js";

const NAME = "tab";
const VERSION = 1;
const id = Math.random();

export const tab: Observable<{ readonly leads: boolean }> = new Observable<{ readonly leads: boolean }>({
  leads: true,
});

function takeLead(): void {
  if (document.hidden) return;
  writeStored(NAME, VERSION, { id });
  if (!tab.value.leads) tab.update({ leads: true });
}

takeLead();
for (const type of ["focus", "pointerdown", "keydown", "visibilitychange"]) addEventListener(type, takeLead);
addEventListener("storage", ({ key }) => {
  if (key === storageKey(NAME)) tab.update({ leads: (readStored(NAME, VERSION)?.id ?? id) === id });
});
