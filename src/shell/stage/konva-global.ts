// Konva writes itself to `window.Konva` as it loads, and complains if that is taken. This module runs just before it.
const page = globalThis as { Konva?: unknown };
const pageHasOne = 'Konva' in page;
const pagesOwn = page.Konva;
page.Konva = undefined;

/** Leaves `window.Konva` as the page had it. */
export function restoreKonvaGlobal(): void {
  if (pageHasOne) page.Konva = pagesOwn;
  else delete page.Konva;
}
