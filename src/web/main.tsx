import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import * as english from "../languages/en.js";
import { App } from "./app.js";
import { forgetOldGames } from "./lib/online-games.js";
import { loadOpenGame } from "./lib/open-game.js";
import { beginVisit } from "./lib/route.js";
import { setTexts } from "./lib/texts.js";
import { guardAgainstDoubleTaps } from "./ui/double-tap.js";

setTexts(english);
forgetOldGames();
guardAgainstDoubleTaps();
void loadOpenGame().then((openGame) => {
  beginVisit(openGame);
  render(<App />, document.body);
});

// Browsers offer a service worker only over HTTPS and on localhost. Elsewhere the page works offline until it is closed.
if (import.meta.env.PROD) {
  addEventListener("load", () => navigator.serviceWorker?.register("./offline.js").catch(() => {}));
}
