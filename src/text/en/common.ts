// What any screen may say.

export const title: string = "Snakes & Ladders";
export const close: string = "Close";
export const notLoaded: string =
  "Part of the game could not be loaded: it may have been updated. Check the connection, then reload the page.";
export const reloadPage: string = "Reload the page";
