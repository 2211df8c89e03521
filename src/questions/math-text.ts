/** A stretch of a question's text. With `isMath`, `text` is TeX, without the marks around it. */
export interface TextPart {
  readonly text: string;
  readonly isMath: boolean;
}

// Between single dollars it follows Pandoc's rule, which leaves prices alone: there is no space just inside either
// dollar, and no digit after the second. Nor does one begin straight after a digit or a letter, as in "5$+6$".
const FORMULA = /\\\((.+?)\\\)|\$\$([^$]+)\$\$|(?<![\\$\dA-Za-z])\$(?!\s)((?:\\.|[^\\$\n])+)(?<!\s)\$(?!\d)/gs;

// A number, or the gap that stands for one, with any brackets and minus sign.
const OPERAND = String.raw`[(−-]{0,3}(?:\d+(?:[.,]\d+)*|[?□]|_+)[)%²³]{0,3}`;
const SUM = new RegExp(String.raw`(?<![\w.,])(${OPERAND}(?: *[-+−×÷*/=<>^x] *${OPERAND})+(?: *=)?)`, "g");

export function splitMath(text: string): TextPart[] {
  return split(text, FORMULA);
}

/** Finds the sums that are written without TeX, such as "7 − 3 = ?". */
export function splitSums(text: string): TextPart[] {
  return split(text, SUM);
}

function split(text: string, pattern: RegExp): TextPart[] {
  const parts: TextPart[] = [];
  let end = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push({ text: text.slice(end, match.index), isMath: false });
    parts.push({ text: match[1] ?? match[2] ?? match[3] ?? "", isMath: true });
    end = match.index + match[0].length;
  }
  parts.push({ text: text.slice(end), isMath: false });
  return parts.filter((part) => part.text !== "");
}

const SYMBOLS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    ...{ times: "×", div: "÷", cdot: "·", pm: "±", sqrt: "√", infty: "∞", circ: "°", angle: "∠", ldots: "…" },
    ...{ le: "≤", leq: "≤", ge: "≥", geq: "≥", ne: "≠", neq: "≠", approx: "≈", to: "→", rightarrow: "→" },
    ...{ alpha: "α", beta: "β", gamma: "γ", theta: "θ", lambda: "λ", mu: "μ", pi: "π", Delta: "Δ" },
    ...{ sin: "sin", cos: "cos", tan: "tan", log: "log", ln: "ln", left: "", right: "" },
  }),
);

/** Text with its formulas as one would type them: `$\frac{1}{2}$` gives "1/2". TeX beyond school maths stays TeX. */
export function plainMath(text: string): string {
  return splitMath(text)
    .map((part) => (part.isMath ? plainFormula(part.text) : part.text))
    .join("");
}

function plainFormula(tex: string): string {
  const grouped = (inner: string) => (/^(?:[\d.]+|\p{L})$/u.test(inner) ? inner : `(${inner})`);
  return tex
    .replace(/\\([A-Za-z]+)/g, (command, name: string) => SYMBOLS.get(name) ?? command)
    .replace(/\\(?:text|mathrm)\{([^{}]*)\}/g, "$1")
    .replace(/\^°|\^\{°\}/g, "°")
    .replace(/([√^_])\{([^{}]*)\}/g, (_, mark: string, inner: string) => mark + grouped(inner))
    .replace(/(?<=\d)(?=\\[dt]?frac)/g, " ")
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}(?=([\p{L}\d(^])?)/gu, (_, top, bottom, factor) => {
      const fraction = `${grouped(top)}/${grouped(bottom)}`;
      return factor ? `(${fraction})` : fraction;
    })
    .replace(/\\[,; ]/g, " ")
    .replace(/\\([%$])/g, "$1")
    .trim();
}
