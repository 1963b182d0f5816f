/** Attributes that the tags take without observing them. */
const NATIVE_ATTRIBUTES = ['name', 'disabled', 'lang', 'dir'];

/**
 * The attributes of a defined tag. Text from a filtered page or an address may set only these,
 * or it could add a handler such as `onclick`.
 */
export function knownAttributes(tag: string): string[] {
  const definition = customElements.get(tag) as { observedAttributes?: string[] } | undefined;
  return [...(definition?.observedAttributes ?? []), ...NATIVE_ATTRIBUTES];
}

/** Calls `look` now, and whenever elements have been added to the document. */
export function watchDocument(loadIfUsed: () => void): void {
  new MutationObserver(loadIfUsed).observe(document, {
    childList: true,
    subtree: true,
    attributeFilter: ['data-puzzle'],
  });
  loadIfUsed();
}
