// Test files share a process, so that libraries load once. This runs before each file, and undoes the last one's mock.

import { vi } from "vitest";

vi.doUnmock("../../src/server/limits.js");
vi.resetModules();
