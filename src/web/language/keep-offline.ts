import { texts } from "../lib/texts.js";
import { pageLanguage } from "./page-language.js";

/** Tells each service worker which language and font to keep: a new build's worker has files of its own. */
export function keepLanguageOffline(registration: ServiceWorkerRegistration): void {
  const tell = (): void => {
    const names = [pageLanguage.value.tag, texts.language.font];
    for (const worker of [registration.installing, registration.waiting, registration.active])
      worker?.postMessage(names);
  };
  tell();
  pageLanguage.subscribe(({ pending }) => pending || tell());
  registration.addEventListener("updatefound", tell);
}
