import { svg } from "./svg.js";
import type { ThemeName } from "./themes.js";

/** Returns SVG markup for a box from 0, 0 to 100, 100. It is used as it is. */
export type Drawing = (options: { readonly theme: ThemeName }) => string;

/** Pictures for a program's own effects and kinds of piece, by their names. */
export interface Drawings {
  /** In place of the square's badge. */
  readonly effects?: Readonly<Record<string, Drawing>> | undefined;
  /** In place of the piece's animal. */
  readonly pieces?: Readonly<Record<string, Drawing>> | undefined;
}

/** The drawing of that name, if there is one, as a whole `<svg>` element. */
export function ownDrawing(
  drawings: Readonly<Record<string, Drawing>> | undefined,
  name: string | undefined,
  theme: ThemeName,
): string | undefined {
  const draw = drawings && name !== undefined && Object.hasOwn(drawings, name) ? drawings[name] : undefined;
  return draw && svg(100, 100, draw({ theme }));
}
