// What any screen may say.

export interface LanguageSettings {
  /** For numbers, plurals, dates and voices. */
  readonly locale: string;
  readonly direction: "ltr" | "rtl";
  /** The script whose font the page must fetch. With none, it uses its Latin font, and then the device's own. */
  readonly font?: "devanagari" | "arabic";
}

export const language: LanguageSettings = { locale: "en-GB", direction: "ltr" };

export const title: string = "Snakes & Ladders";
export const close: string = "Close";
export const notLoaded: string =
  "Part of the game could not be loaded: it may have been updated. Check the connection, then reload the page.";
export const reloadPage: string = "Reload the page";

export const languagePicker = {
  label: "Language",
  notLoaded:
    "That language could not be loaded, so this one is shown. Nothing is lost. Check the connection, then reload the page.",
};
