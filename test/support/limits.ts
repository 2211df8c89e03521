import { afterAll, beforeAll } from "vitest";
import { onlineLimits } from "../../src/server/limits.js";

/** Changes some of the server's limits for one test file, so that its tests can reach them quickly. */
export function useLimits(changes) {
  const usual = { ...onlineLimits };
  beforeAll(() => void Object.assign(onlineLimits, changes));
  afterAll(() => void Object.assign(onlineLimits, usual));
}
