/** A running mean and its error, in constant memory. */
export class Mean {
  count = 0;
  sum = 0;
  sumOfSquares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.sumOfSquares += value * value;
  }

  get value(): number {
    return this.sum / this.count;
  }

  get deviation(): number {
    return this.count < 2 ? 0 : Math.sqrt(Math.max(0, this.sumOfSquares - this.sum * this.value) / (this.count - 1));
  }

  get standardError(): number {
    return this.deviation / Math.sqrt(this.count);
  }
}

/** A tally as it arrives from another thread, without its methods. */
export type TallyData = Pick<Tally, "wins" | "unfinished"> & {
  readonly rounds: Pick<Mean, "count" | "sum" | "sumOfSquares">;
};

/** The winners and lengths of some games, added up. */
export class Tally {
  readonly rounds: Mean = new Mean();
  readonly wins: Float64Array;
  /** The games that ran into the limit on rolls. */
  unfinished = 0;

  constructor(seats: number) {
    this.wins = new Float64Array(seats);
  }

  add(winner: number | null, rounds: number): void {
    if (winner === null) this.unfinished++;
    else this.wins[winner]!++;
    this.rounds.add(rounds);
  }

  merge({ rounds, wins, unfinished }: TallyData): void {
    this.rounds.count += rounds.count;
    this.rounds.sum += rounds.sum;
    this.rounds.sumOfSquares += rounds.sumOfSquares;
    for (const [seat, count] of wins.entries()) this.wins[seat]! += count;
    this.unfinished += unfinished;
  }

  get winChances(): number[] {
    return Array.from(this.wins, (count) => count / this.rounds.count);
  }
}
