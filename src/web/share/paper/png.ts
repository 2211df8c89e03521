import { ShownError } from "../../lib/shown-error.js";
import { texts } from "../../lib/texts.js";

/** About 300 dots an inch. */
const PNG_WIDTH = 2220;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_WIDTH,
    height: (PNG_WIDTH * image.height) / image.width,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new ShownError(texts.share.noPicture)))),
  );
}
