/** Registers a subclass of `element` as `name`, unless the name is taken or there is no DOM. */
export function define(name: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (!registry || registry.get(name)) return;
  // A registry takes each class once, so every name after the first needs a subclass.
  registry.define(name, registered.has(element) ? class extends element {} : element);
  registered.add(element);
}

const registered = new WeakSet<CustomElementConstructor>();

/** Runs again, through the class's setters, the assignments that were made before the tag was defined. */
export function adoptEarlyProperties(element: HTMLElement): void {
  const prototype = Object.getPrototypeOf(element) as object;
  for (const [name, value] of Object.entries(element)) {
    if (name in prototype && Reflect.deleteProperty(element, name)) Reflect.set(element, name, value);
  }
}
