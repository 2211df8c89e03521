import { texts } from "../lib/texts.js";
import { manifestOf } from "./languages.js";
import { pageLanguage } from "./page-language.js";

/** Tells each service worker which language, manifest and font to keep: a new build's worker has files of its own. */
export function keepLanguageOffline(registration: ServiceWorkerRegistration): void {
  const tell = (): void => {
    const { tag } = pageLanguage.value;
    const names = [tag, manifestOf(tag), texts.language.font];
    for (const worker of [registration.installing, registration.waiting, registration.active])
      worker?.postMessage(names);
  };
  tell();
  pageLanguage.subscribe(({ pending }) => pending || tell());
  registration.addEventListener("updatefound", tell);
}
