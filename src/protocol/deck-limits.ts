/** What an online game takes. The page checks these first, so that it can say what to do instead. */
export const onlineDeckLimits = Object.freeze({
  maxQuestions: 500,
  /** As compact JSON. */
  maxBytes: 256 * 1024,
});
