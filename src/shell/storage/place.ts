/** What tells a tag from others of its kind on the page: its id, its holder's id or its number, through any shadow roots. */
export function placeOf(element: Element): string {
  const root = element.getRootNode() as ParentNode & Partial<ShadowRoot>;
  const id = element.id || (element.matches('[data-puzzle] > *') && element.parentElement!.id);
  const own = id ? `#${id}` : [...root.querySelectorAll(CSS.escape(element.localName))].indexOf(element);
  return `${root instanceof ShadowRoot ? `${placeOf(root.host)}>` : ''}${element.localName}:${own}`;
}
