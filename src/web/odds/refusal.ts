import { type Fault, LaddersError } from "../../engine/common/errors.js";
import { messageFields, messageOf } from "../../engine/common/messages.js";

/** A `LaddersError` as plain data, with the squares of its first fault. */
export type Refusal = Fault;

export function orRefusal<Result>(job: () => Result): Result | Refusal {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    return { code: error.code, ...messageFields(messageOf(error)), squares: error.faults[0]?.squares ?? [] };
  }
}
