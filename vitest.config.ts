import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

const BROWSER = ["test/web/**/*.test.ts"];
const INTEGRATION = ["test/{cli,install,package,server}/**/*.test.ts", "test/docs.test.ts", "test/fuzz/server.test.ts"];

const projects: TestProjectInlineConfiguration["test"][] = [
  { name: "unit", include: ["test/**/*.test.ts"], exclude: [...BROWSER, ...INTEGRATION], isolate: false },
  { name: "integration", include: INTEGRATION },
  { name: "browser", include: BROWSER, globalSetup: "test/support/install-chromium.ts" },
];

// Installing needs the npm registry, so it is a run of its own.
const install = {
  name: "install",
  include: ["test/install/*.check.ts"],
  globalSetup: "test/support/install-chromium.ts",
};

export default defineConfig(({ mode }) => ({
  // Examples and the docs' samples import the package by name, as its users do.
  resolve: {
    alias: [
      { find: /^snakes-and-ladders$/, replacement: source("index.ts") },
      { find: "snakes-and-ladders/formats", replacement: source("formats/index.ts") },
    ],
  },
  test: {
    testTimeout: 60_000,
    maxWorkers: availableParallelism(),
    projects: (mode === "install" ? [install] : projects).map((test) => ({ extends: true, test })),
  },
}));
