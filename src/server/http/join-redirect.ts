import { CODE_LENGTH, digitsIn } from "../../protocol/codes.js";

const JOIN_PATH = /^\/join(?:[/\s]([^/]*))?\/?$/i;
const CODE_PATH = /^\/([\p{Nd}\s-]+)\/?$/u;

/** For `/join`, `/join/123456` and `/123456`, the fragment of the page's screen for codes. */
export function joinFragmentFor(path: string): string | undefined {
  const text = decoded(path);
  const match = JOIN_PATH.exec(text) ?? CODE_PATH.exec(text);
  if (!match) return undefined;
  // One digit too many is kept, so that the page can say that the code is mistyped.
  const digits = digitsIn(match[1] ?? "").slice(0, CODE_LENGTH + 1);
  return digits ? `#join=${digits}` : "#join";
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
