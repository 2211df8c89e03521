import "../styles/print.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BoardData } from "../../engine/data/board-data.js";
import { rulesInForce } from "../../engine/data/rules.js";
import { diceShapeOf } from "../../engine/dice/shape.js";
import { texts } from "../lib/texts.js";
import { useShared } from "./choices.js";
import { sheetPagesOf } from "./paper/board-pages.js";
import { AnswerKey, CardPages } from "./paper/card-pages.js";
import { cardsOf } from "./paper/cards.js";
import { dicePageOf, spinnerPageOf } from "./paper/dice-pages.js";

/** The only element that is printed, whether by our button or the browser's. The board may be a draft. */
export function Printout({ board: given }: { board: BoardData }): JSX.Element {
  const { board, deck, parts, cardCount, theme } = useShared(given);
  const [hasCards, hasAnswers] = [parts.includes("cards"), parts.includes("answers")];
  // The designer renders this at every step of a drag, so a long deck's pages are kept.
  const deckPages = useMemo(() => {
    const props = { cards: deck ? cardsOf(deck).slice(0, cardCount) : [], deckName: deck?.name };
    return { cards: hasCards && <CardPages {...props} />, answers: hasAnswers && <AnswerKey {...props} /> };
  }, [deck, cardCount, hasCards, hasAnswers]);
  const dice = () => diceShapeOf(rulesInForce(board.rules).dice);
  const moreRules = [...(hasCards ? [texts.paper.useCards] : []), ...(hasAnswers ? [texts.paper.useAnswerKey] : [])];
  return (
    <div class="sheet">
      {parts.includes("board") && <Drawings draw={() => sheetPagesOf(board, theme, moreRules).join("")} />}
      {deckPages.cards}
      {parts.includes("die") && <Drawings draw={() => dicePageOf(dice(), theme)} />}
      {parts.includes("spinner") && <Drawings draw={() => spinnerPageOf(dice(), theme)} />}
      {deckPages.answers}
    </div>
  );
}

/** Drawing a large board is slow, so it waits until printing begins. */
function Drawings({ draw }: { draw(): string }): JSX.Element {
  const pages = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const show = (): void => {
      if (pages.current) pages.current.innerHTML = draw();
    };
    const printing = matchMedia("print");
    addEventListener("beforeprint", show);
    printing.addEventListener("change", show);
    return () => {
      removeEventListener("beforeprint", show);
      printing.removeEventListener("change", show);
    };
  }, [draw]);
  return <div ref={pages} class="paper-drawings" />;
}
