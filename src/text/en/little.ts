// The little ones' game. A child of four hears these, or has them read out, so the words are few and easy.

export const little = {
  tapToStep: "Tap the glowing square.",
  /** The squares stepped on so far in this move, as one counts them. */
  counted: (squares: readonly number[]) => squares.join(", "),
  /** The name of the glowing square's button. */
  stepTo: (square: number) => `Step to ${square}`,
  stepKeys: "Press Enter for each step.",
};
