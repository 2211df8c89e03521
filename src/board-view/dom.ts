/** Makes an element as the last child of `parent`. */
export function append<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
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
