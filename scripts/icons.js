// Makes the installed app's icons in src/web/public/ from icon.svg. Run it after changing that.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.js";

const folder = new URL("../src/web/public/", import.meta.url);
const drawing = readFileSync(new URL("icon.svg", folder), "utf8");
const dieColour = /fill="(#\w+)"/.exec(drawing)?.[1];

// Phones cut the last two to a shape of their own, so the die's colour reaches their edges. Android keeps only the
// middle for certain.
const ICONS = [
  { name: "icon-192.png", pixels: 192, margin: 0, background: "none" },
  { name: "icon-512.png", pixels: 512, margin: 0, background: "none" },
  { name: "icon-apple.png", pixels: 180, margin: 0, background: dieColour },
  { name: "icon-maskable.png", pixels: 512, margin: 8, background: dieColour },
];

const browser = await launchChromium();
for (const { name, pixels, margin, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: pixels, height: pixels } });
  await page.setContent(`<body style="margin: ${margin}vw; background: ${background}">${drawing}`);
  await page.screenshot({ path: fileURLToPath(new URL(name, folder)), omitBackground: true });
}
await browser.close();
