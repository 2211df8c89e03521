import { type Fault, LaddersError } from "../../engine/common/errors.js";
import { messageFields, messageOf } from "../../engine/common/messages.js";

/** A `LaddersError` as plain data, with the squares of its first fault. */
export type Refusal = Fault & Pick<LaddersError, "faults">;

export function orRefusal<Result>(job: () => Result): Result | Refusal {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    const { code, faults } = error;
    return { code, ...messageFields(messageOf(error)), squares: faults[0]?.squares ?? [], faults };
  }
}
