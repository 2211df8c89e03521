import type { ComponentChildren, JSX } from "preact";
import type { EndlessRisk } from "../../analysis/simulation/endless.js";
import { texts } from "../lib/texts.js";

/** Says that captures may keep a game from ending. Its children offer the way out. */
export function EndlessWarning({ risk, children }: { risk: EndlessRisk; children: ComponentChildren }): JSX.Element {
  return (
    <div class="error-box" role="alert">
      <p>{texts.trouble.endless(risk)}</p>
      {children}
    </div>
  );
}
