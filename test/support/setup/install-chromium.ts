import { ensureChromium } from "../../../scripts/chromium.js";

/** Runs once before all tests, so that no two of them install at the same time. */
export async function setup() {
  await ensureChromium();
}
