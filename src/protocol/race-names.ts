import type { RaceName } from "./race-wire.js";

/** The name as it is shown everywhere, so that the second Sam can be told from the first: "Sam (2)". */
export function shownName({ name, nameNumber }: RaceName): string {
  return nameNumber ? `${name} (${nameNumber})` : name;
}
