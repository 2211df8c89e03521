// A link carries its code in its fragment, which browsers never send to a server.

export function playHash(code: string): string {
  return `#play=${code}`;
}

export function boardHash(code: string): string {
  return `#board=${code}`;
}

/**
 * Undoes what a chat or an email may do to a link: wrap it, and escape it once or twice. Unlike `decodeURIComponent`,
 * this accepts half an escape.
 */
export function asWritten(link: string): string {
  return link
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\s/g, "");
}
