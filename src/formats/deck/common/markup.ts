import { decodeHTML } from "entities/decode";
import { subscript, superscript } from "../../input/superscripts.js";

const UNSEEN = /<!--.*?(-->|$)|<(style|script|svg|audio|video)\b.*?(<\/\2>|$)/gis;
const TAG = /<\/?[a-z][\w:-]{0,20}(\s[^<>]*)?\/?>/gi;
const LINE_BREAK = /^<\/?(br|p|div|li|tr|h\d|pre|blockquote|hr)\b/i;
const CELL = /^<t[dh]\b/i;
const RAISED_OR_LOWERED = /<su([pb])\b[^<>]*>([^<]*)<\/su[pb]>/gi;
const PREFORMATTED = /<pre\b.*?(<\/pre>|$)/gis;
const MEDIA = /<(img|svg|audio|video|object|embed|iframe)\b/i;
/** Markup that is in use, unlike the "<b>" in a question about HTML. */
const MARKUP_IN_USE =
  /&(nbsp|amp|lt|gt|quot|#\d+);|<img\s[^<>]*src=|\S<br ?\/?>|<(div|p|span|b|i|u|em|strong|sub|sup|font|code)\b[^<>]*>[^<]+</i;

export function looksLikeHtml(text: string): boolean {
  return MARKUP_IN_USE.test(text);
}

/** The text that a browser would show, with a line for each paragraph. */
function htmlToText(html: string): string {
  const text = html
    .replace(UNSEEN, "")
    .replace(PREFORMATTED, (block) => block.replaceAll("\n", "<br>"))
    .replace(/\s+/g, " ")
    .replace(RAISED_OR_LOWERED, (_, kind: string, inner: string) =>
      (kind.toLowerCase() === "p" ? superscript : subscript)(inner),
    )
    .replace(TAG, (tag) => (LINE_BREAK.test(tag) ? "\n" : CELL.test(tag) ? " " : ""));
  return decodeHTML(text)
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : " "))
    .trim();
}

/** Markdown's pictures, bold text and code marks. A lone * or _ is more often a sum or a blank, so it stays. */
function markdownToHtml(markdown: string): string {
  return markdown
    .replace(/`([^`]+)`/g, (_, code: string) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;"))
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "<img>")
    .replace(/\*\*(?=\S)([^*]+)\*\*/g, "$1")
    .replaceAll("\n", "<br>");
}

/** Turns the texts of one question into plain text, and remembers whether any held a picture or a sound. */
export class MarkupStripper {
  hasMedia = false;

  /** `format` is one of Moodle's names. With none, or an automatic one, the text itself shows whether it is HTML. */
  strip(text: string, format = ""): string {
    const isMarkedUp =
      format === "html" || format === "markdown" || (!format.startsWith("plain") && looksLikeHtml(text));
    if (!isMarkedUp) return text.trim();
    const html = format === "markdown" ? markdownToHtml(text) : text;
    this.hasMedia ||= MEDIA.test(html);
    return htmlToText(html);
  }
}
