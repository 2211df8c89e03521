/** Makes an element as the last child of `parent`. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement | ShadowRoot,
  tag: Tag,
  className: string,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(parent.ownerDocument.createElement(tag), { className }));
}

/** Leaves an attribute alone if it has the value already, since even that write would notify observers. */
export function setAttribute(element: HTMLElement, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

interface MarkupPolicy {
  createHTML(markup: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: MarkupPolicy): MarkupPolicy };

let policy: MarkupPolicy | undefined;

/** Only for the art's drawings, in which all text is escaped. It works on a page that requires Trusted Types. */
export function setMarkup(element: HTMLElement, markup: string): void {
  policy ??= createPolicy();
  element.innerHTML = policy.createHTML(markup);
}

function createPolicy(): MarkupPolicy {
  const unchanged: MarkupPolicy = { createHTML: (markup) => markup };
  try {
    return trustedTypes.createPolicy("snakes-and-ladders", unchanged);
  } catch {
    // The browser has no Trusted Types, or the page does not allow this name, and its own default policy decides.
    return unchanged;
  }
}
