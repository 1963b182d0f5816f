const EVENTS = 'ready start move complete lost difficulty image pause resume error step hint share'.split(' ');
const EVENTS_SHOWN = 30;

/** Lists the events that come from `source`, the latest first. */
export function logEvents(source: HTMLElement, list: HTMLElement): void {
  const log = (event: Event): void => {
    const detail = JSON.stringify((event as CustomEvent).detail, (key, value: unknown) =>
      key === 'record' ? '…' : value,
    );
    const item = document.createElement('li');
    item.append(Object.assign(document.createElement('b'), { textContent: event.type }), ` ${detail.slice(0, 200)}`);
    list.prepend(item);
    list.children[EVENTS_SHOWN]?.remove();
  };
  for (const type of EVENTS) source.addEventListener(`puzzle-${type}`, log);
}
