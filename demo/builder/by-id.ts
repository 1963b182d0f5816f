/** An element of builder.html. */
export const byId = (id: string): HTMLElement => document.getElementById(id)!;
