import { PICTURES, type Picture } from "../../art/index.js";

/** A player who chose no picture gets one by their id, so that it is the same on every screen. */
export function pictureOf({ id, picture }: { id: string | undefined; picture?: string | undefined }): Picture {
  return PICTURES.find((name) => name === picture) ?? PICTURES[(Number(id) - 1) % PICTURES.length] ?? "fox";
}
