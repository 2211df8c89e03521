// Other programs go by a file's extension, so no command writes one format under another's name.

import { LaddersError } from "../../engine/common/errors.js";

export type FileFormat = "JSON" | "CSV" | "SVG";

/** The extensions that each format may have. JSON is also valid YAML. */
const EXTENSIONS: Readonly<Record<FileFormat, readonly string[]>> = {
  JSON: ["json", "json5", "jsonc", "yaml", "yml"],
  CSV: ["csv"],
  SVG: ["svg", "xml"],
};

/**
 * Formats that we never write. An extension that is listed nowhere, such as .txt, .sav or .tmp, suggests no
 * format, and is allowed.
 */
const OTHER_EXTENSIONS = {
  pictures:
    "ai apng avif bmp cdr dxf emf eps gif heic heif ico jfif jp2 jpe jpeg jpg jxl png psd tga tif tiff webp wmf",
  bitmaps: "pbm pcx pgm pnm ppm xcf xpm",
  documents: "doc docx epub htm html markdown md odg odp odt pages pdf ppt pptx ps rtf tex xhtml xps",
  spreadsheets: "numbers ods tsv xls xlsb xlsm xlsx",
  data: "bson cbor db ini jsonl msgpack ndjson parquet pickle pkl plist sql sqlite sqlite3 toml",
  archives: "7z br bz2 gz rar svgz tar tgz xz zip zst",
  media: "avi mkv mov mp3 mp4 ogg wav webm",
  programs: "c cjs cpp cs css exe go java js jsx mjs php py rb rs sh ts tsx",
};

const KNOWN_EXTENSIONS = new Set([
  ...Object.values(EXTENSIONS).flat(),
  ...Object.values(OTHER_EXTENSIONS).flatMap((list) => list.split(" ")),
]);

/** In lower case, without the dot. It is empty if there is none. */
export function extensionOf(path: string): string {
  return /\.(\w+)\s*$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** Refuses a name whose extension belongs to another format. `advice` says how to get what the name asked for. */
export function refuseIfMisnamed(path: string, format: FileFormat, advice: string): void {
  const extension = extensionOf(path);
  if (!KNOWN_EXTENSIONS.has(extension) || EXTENSIONS[format].includes(extension)) return;
  throw new LaddersError("file", `"${path}" ends in .${extension}, but would hold ${format}. ${advice}`);
}
