import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const BROWSER = ["test/web/**/*.test.ts"];
const INTEGRATION = ["test/{cli,install,package,server}/**/*.test.ts", "test/docs.test.ts", "test/fuzz/server.test.ts"];
const SETUP = "test/support/setup";

const unit = project({ name: "unit", include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...INTEGRATION] });
const integration = project({ name: "integration", include: INTEGRATION, globalSetup: `${SETUP}/start-postgres.ts` });
const browser = project({ name: "browser", include: BROWSER, globalSetup: `${SETUP}/install-chromium.ts` });
const install = project({
  name: "install",
  include: ["test/install/*.check.ts"],
  globalSetup: `${SETUP}/install-chromium.ts`,
});

export default defineConfig(({ mode }) => ({
  test: {
    // Installing needs the npm registry, so it is a run of its own.
    projects: mode === "install" ? [install] : [unit, integration, browser],
    // Browser and server tests spend much of their time waiting, so there are more workers than cores.
    maxWorkers: availableParallelism() + 2,
  },
}));

function project(settings: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));
  return {
    // Examples and the docs' samples import the package by name, as its users do.
    resolve: {
      alias: [
        { find: /^snakes-and-ladders$/, replacement: source("index.ts") },
        { find: "snakes-and-ladders/formats", replacement: source("formats/index.ts") },
      ],
    },
    test: {
      isolate: false,
      setupFiles: `${SETUP}/reset-process.ts`,
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...settings,
    },
  };
}
