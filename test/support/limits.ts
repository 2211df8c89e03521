import { afterAll, beforeAll, onTestFinished } from "vitest";
import { onlineLimits } from "../../src/server/limits.js";

/** Changes some of the server's limits for one test file, so that its tests can reach them quickly. */
export function useLimits(changes) {
  const usual = { ...onlineLimits };
  beforeAll(() => void Object.assign(onlineLimits, changes));
  afterAll(() => void Object.assign(onlineLimits, usual));
}

/** Lowers some of these limits for one test, so that a small input crosses them. */
export function lowerLimits(limits, changes) {
  const usual = { ...limits };
  Object.assign(limits, changes);
  onTestFinished(() => void Object.assign(limits, usual));
}
