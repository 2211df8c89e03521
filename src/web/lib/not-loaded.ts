import { ShownError } from "./shown-error.js";
import { texts } from "./texts.js";

/** For the `catch` of an `import()`, whose own error is not fit to show. */
export function throwNotLoaded(): never {
  throw new ShownError(texts.notLoaded);
}
