import { LaddersError } from "../engine/common/errors.js";
import { quote } from "../engine/common/unchecked.js";
import { PROPERTY_NAMES } from "./properties.js";
import type { Properties } from "./types.js";

interface Property {
  readonly name: keyof Properties;
  readonly value: Properties[keyof Properties] | null;
}

/**
 * The property that an attribute sets, with null for one that was removed. Text cannot hold a game, a scene or a list,
 * so `scene="space"` is refused: to ignore it would leave its writer with a jungle and no clue.
 */
export function propertyFrom(attribute: string, text: string | null): Property | undefined {
  const name = PROPERTY_NAMES.find((name) => name.toLowerCase() === attribute);
  if (name === "theme") return { name, value: text as Properties["theme"] | null };
  if (name === "pace" || name === "current") return { name, value: text?.trim() ? Number(text) : null };
  if (text === null) return undefined;
  throw new LaddersError(
    "unreadable",
    `The "${name}" of <ladders-board> is a property, which a script sets; found the attribute ${quote(text)}.`,
  );
}
