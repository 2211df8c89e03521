/** Where a seat stands among the others, from 1. Players with no place who are on one square share a standing. */
export interface Standing {
  readonly seat: number;
  readonly standing: number;
}

/** Best first: by place, and then by square. */
export function standingsOf(squares: readonly number[], ranking: readonly number[]): Standing[] {
  const unplaced = squares.filter((_, seat) => !ranking.includes(seat)).sort((a, b) => b - a);
  return squares
    .map((square, seat) => {
      const ahead = ranking.includes(seat) ? ranking.indexOf(seat) : ranking.length + unplaced.indexOf(square);
      return { seat, standing: ahead + 1 };
    })
    .sort((a, b) => a.standing - b.standing);
}
