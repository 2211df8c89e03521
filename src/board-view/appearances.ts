import { PICTURES, type Picture, pictureColour } from "../art/index.js";

/** A seat's picture and colour. With more seats than pictures, a repeated picture gets a number as its badge. */
export interface SeatAppearance {
  readonly picture: Picture;
  readonly colour: string;
  readonly badge: number | undefined;
}

export function appearancesFor(seats: number, wanted: readonly string[]): SeatAppearance[] {
  const unused = PICTURES.filter((picture) => !wanted.includes(picture));
  const pictures: Picture[] = [];
  return Array.from({ length: seats }, (_, seat) => {
    const picture =
      PICTURES.find((name) => name === wanted[seat]) ?? unused.shift() ?? PICTURES[seat % PICTURES.length] ?? "fox";
    const badge = pictures.includes(picture) ? seat + 1 : undefined;
    pictures.push(picture);
    return { picture, colour: pictureColour(picture), badge };
  });
}
