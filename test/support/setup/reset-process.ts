// Test files share a process, so that code is loaded and compiled only once. This runs before each file, and undoes
// what the last one changed.

import { vi } from "vitest";

vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
