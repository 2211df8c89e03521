export type Attributes = Readonly<Record<string, string | number>>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Makes any text safe in XML, which has no way at all to write most control characters. */
function escapeXml(raw: string): string {
  return raw.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function rounded(value: number, steps = 10): number {
  return Math.round(value * steps) / steps;
}

/** An element. Attributes are escaped, but children are markup: words must be wrapped in `text`. */
export function element(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? rounded(value, 100) : escapeXml(value)}"`)
    .join("");
  return children.length > 0 ? `<${name}${written}>${children.join("")}</${name}>` : `<${name}${written}/>`;
}

/** A whole drawing. It has no size of its own, so it fills whatever holds it. */
export function svg(width: number, height: number, ...children: readonly string[]): string {
  const rounding = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  const viewBox = `0 0 ${width} ${height}`;
  return element("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox, ...rounding }, ...children);
}

export function text(words: string, attributes: Attributes): string {
  return element("text", attributes, escapeXml(words));
}

export function group(attributes: Attributes, ...children: readonly string[]): string {
  return element("g", attributes, ...children);
}

/** A whole drawing, fitted into a box of another. */
export function nestedSvg(box: Box, drawing: string): string {
  return element("svg", { ...box }, drawing);
}

/** Children drawn around their own origin, moved to a point, then turned or scaled by `transform`. */
export function drawAt({ x, y }: Point, transform: string, ...children: readonly string[]): string {
  return group({ transform: `translate(${rounded(x)} ${rounded(y)})${transform && ` ${transform}`}` }, ...children);
}

/** A left half, and its reflection. */
export function mirrored(...half: readonly string[]): string {
  return half.join("") + group({ transform: "scale(-1 1)" }, ...half);
}

export function shape(d: string, fill: string, more: Attributes = {}): string {
  return d && element("path", { d, fill, ...more });
}

export function strokeStyle(stroke: string, width: number): Attributes {
  return { stroke, "stroke-width": width };
}

export function line(d: string, colour: string, width: number, more: Attributes = {}): string {
  return shape(d, "none", { ...strokeStyle(colour, width), ...more });
}

/** Path data for straight lines through points. */
export function polyline(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(" ")}`;
}

/** Path data for an ellipse. */
export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  const [across, down] = [rounded(rx), rounded(ry)];
  const arc = `a${across} ${down} 0 1 0 `;
  return `M${rounded(x - across)} ${rounded(y)}${arc}${2 * across} 0${arc}${-2 * across} 0z`;
}

/** Path data for a star with five points. */
export function star(x: number, y: number, radius: number): string {
  const corners = times(10, (index): Point => {
    const [angle, reach] = [(index * Math.PI) / 5, index % 2 === 0 ? radius : radius / 2];
    return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
  });
  return `${polyline(corners)}z`;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
