// Usage: npm run bench [-- SUITE...]

import { cpus } from "node:os";
import { benchDesigner } from "./designer.js";
import { benchEngine } from "./engine.js";
import { benchLimits } from "./limits.js";
import { benchOdds } from "./odds.js";
import { benchOnline } from "./online.js";
import { benchPage } from "./page.js";
import { benchClasses } from "./race-classes.js";
import { benchRaceCost } from "./race-cost.js";
import { benchSchool } from "./school.js";

const suites: Record<string, () => void | Promise<void>> = {
  engine: benchEngine,
  odds: benchOdds,
  limits: benchLimits,
  online: benchOnline,
  school: benchSchool,
  page: benchPage,
  designer: benchDesigner,
  "race-classes": benchClasses,
  "race-cost": benchRaceCost,
};

const asked = process.argv.slice(2).flatMap((name) => (name === "race" ? ["race-classes", "race-cost"] : name));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
for (const name of asked.length > 0 ? asked : Object.keys(suites)) {
  const suite = suites[name];
  if (!suite) throw new Error(`There is no suite "${name}". Use ${Object.keys(suites).join(", ")}.`);
  await suite();
  console.log();
}
