// Test files share a process, so that libraries load only once. This runs before each file, and undoes what the last
// one changed. A module that some test gives to `vi.mock` must be named here.

import { vi } from "vitest";

vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
vi.doUnmock("../../../src/server/limits.js");
vi.resetModules();
