/** Whether the author asks the player for something, in the slot that stands for this ending. */
export const hasAuthorsForm = (host: Element, status: string): boolean =>
  !!host.querySelector(`:scope > [slot=${status}] :is(input, textarea, select)`);
