// These pages are HTML, so that the browser wraps their text, typesets their maths and breaks them between pages.

import type { JSX } from "preact";
import { texts } from "../../lib/texts.js";
import { AnswerText } from "../../questions/answer-text.js";
import { MathText } from "../../questions/math-text.js";
import { type Card, rowsOf } from "./cards.js";

export interface CardPagesProps {
  readonly cards: readonly Card[];
  readonly deckName: string | undefined;
}

/** Options this short stand two abreast. */
const LONGEST_PAIRED_OPTION = 12;

export function CardPages({ cards, deckName }: CardPagesProps): JSX.Element {
  return (
    <section class="paper-cards">
      {rowsOf(cards).map((row, index) => (
        <div key={index} class="paper-row">
          {row.map(({ number, question, options, length }) => (
            <article key={number} class="paper-card" data-length={length}>
              <header>
                <b>{number}</b>
                <span dir="auto">{deckName}</span>
              </header>
              <div dir="auto">
                <p>
                  <MathText text={question.text} />
                </p>
                <ol data-paired={options.every(({ length }) => length <= LONGEST_PAIRED_OPTION)}>
                  {options.map((text, option) => (
                    <AnswerItem key={option} text={text} option={option} />
                  ))}
                </ol>
              </div>
            </article>
          ))}
        </div>
      ))}
    </section>
  );
}

export function AnswerKey({ cards, deckName }: CardPagesProps): JSX.Element {
  const words = texts.paper;
  return (
    <section class="paper-answers">
      <h2>{words.answerKey(deckName)}</h2>
      <ol>
        {cards.map(({ number, question: { text, tolerance, explanation }, answers }) => (
          <li key={number}>
            <b>{number}</b>
            <div>
              <small class="paper-question" dir="auto">
                <MathText text={text} />
              </small>
              {answers.length !== 1 && <small>{answers.length === 0 ? words.open : words.anyOne}</small>}
              <ul>
                {answers.map((answer) => (
                  <AnswerItem key={answer.text} {...answer} />
                ))}
              </ul>
              {tolerance !== undefined && <small>{words.tolerance(tolerance)}</small>}
              {explanation && (
                <small dir="auto">
                  <MathText text={explanation} />
                </small>
              )}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function AnswerItem({ text, option }: Card["answers"][number]): JSX.Element {
  return (
    <li class="paper-answer">
      {option !== undefined && <span class="paper-letter">{String.fromCharCode(65 + option)}</span>}
      <bdi>
        <AnswerText answer={text} />
      </bdi>
    </li>
  );
}
