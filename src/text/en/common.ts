// What any screen may say.

export const title: string = "Snakes & Ladders";
export const close: string = "Close";
export const notLoaded: string = "This part of the game could not be loaded.";
export const reloadToLoad: string =
  "Part of the game is missing. The connection may be down, or the game may have been updated. Reload the page.";
export const tryAgain: string = "Try again";
