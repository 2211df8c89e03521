import { type Fault, LaddersError } from "../../engine/common/errors.js";

/** A `LaddersError` as plain data, with the squares of its first fault. */
export type Refusal = Fault;

export function orRefusal<Result>(job: () => Result): Result | Refusal {
  try {
    return job();
  } catch (error) {
    if (!(error instanceof LaddersError)) throw error;
    const { code, message, id, params = {}, faults } = error;
    return { code, message, ...(id && { id, params }), squares: faults[0]?.squares ?? [] };
  }
}
