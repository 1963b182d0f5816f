/** What tells a tag from others of its kind on the page: its id or its number, through any shadow roots. */
export function placeOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const own = element.id
    ? `#${element.id}`
    : [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${root instanceof ShadowRoot ? `${placeOf(root.host)}>` : ''}${element.localName}:${own}`;
}
