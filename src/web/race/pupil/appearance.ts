import { PICTURES, pictureColour } from "../../../art/index.js";
import type { Appearance } from "../../ui/avatar.js";

/** A program may join with no picture, or with one that the page does not have. */
export function appearanceOf(wanted: string | undefined): Appearance {
  const picture = PICTURES.find((name) => name === wanted) ?? "fox";
  return { picture, colour: pictureColour(picture), badge: undefined };
}
