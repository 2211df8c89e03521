import { dueQuestion, type Quiz } from "../../questions/quiz.js";

const SEEDS_TRIED = 40;

/** The same decks in a new deal. Of several deals, it takes the one whose first questions came latest, or never. */
export function quizForRematch(last: Quiz, seed: string): Quiz {
  const firstAskedAt = (deal: Quiz, seat: number): number => {
    const index = dueQuestion(deal, [], seat)?.index;
    const sameDeck = last.answers.filter((answer) => last.deckOfSeat[answer.seat] === last.deckOfSeat[seat]);
    const position = sameDeck.findIndex(({ question }) => question === index);
    if (position >= 0) return position;
    // The first question may have been seen and not answered.
    return index !== undefined && index === dueQuestion(last, [], seat)?.index ? 0 : sameDeck.length + 1;
  };
  const firstSeats = last.decks.map((_, deck) => last.deckOfSeat.indexOf(deck));
  const deals = Array.from({ length: SEEDS_TRIED }, (_, attempt) => {
    const deal = { ...last, seed: `${seed}/${attempt}`, answers: [] };
    return { deal, freshness: Math.min(...firstSeats.map((seat) => firstAskedAt(deal, seat))) };
  });
  return deals.reduce((best, next) => (next.freshness > best.freshness ? next : best)).deal;
}
