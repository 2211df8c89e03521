/** The server's limits with some changed, for `vi.mock`, so that a test can reach them quickly. */
export async function withLimits(importOriginal, changes) {
  const { onlineLimits } = await importOriginal();
  return { onlineLimits: { ...onlineLimits, ...changes } };
}
