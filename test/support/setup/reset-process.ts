// Test files share a process, so that code is loaded and compiled only once. This runs before each file, and undoes
// what the last one changed.

import { vi } from "vitest";
import * as english from "../../../src/languages/en.js";
import { setTexts } from "../../../src/web/lib/texts.js";

vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
setTexts(english);
