import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string): string => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig(({ mode }) => ({
  // Examples and the docs' samples import the package by name, as its users do.
  resolve: {
    alias: [
      { find: /^snakes-and-ladders$/, replacement: source("index.ts") },
      { find: "snakes-and-ladders/formats", replacement: source("formats/index.ts") },
    ],
  },
  test: {
    // Installing needs the registry, so it is a run of its own.
    include: [mode === "install" ? "test/install/*.check.ts" : "test/**/*.test.ts"],
    testTimeout: 60_000,
    globalSetup: "test/support/install-chromium.ts",
  },
}));
