/** An error whose message is from `texts`, and so is fit to show as it is. */
export class ShownError extends Error {}
