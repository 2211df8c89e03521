import { jungle } from "./jungle/jungle.js";
import type { Scene } from "./scene.js";

/** The built-in scenes by name. An app that imports one alone does not pay for the others. */
export const scenes: { readonly jungle: Scene } = { jungle };
