// The embed builder. Its fields come from the manifest, and its state lives in the address.
import {
  COMMON_FIELDS,
  type Field,
  MULTILINE_FIELDS,
  type Manifest,
  PUZZLE_NAMES,
  droppedBetween,
  fieldsByTag,
  labelOf,
} from '../src/embed/fields.js';
import { type Design, WAYS, standalonePage } from './snippets.js';

const GALLERY = {
  harbour: 'Boats in a harbour at dawn',
  balloons: 'Hot-air balloons over fields',
  owl: 'An owl on a branch at night',
};
const EVENTS = 'ready start move complete lost difficulty image pause resume error step'.split(' ');
const EVENTS_SHOWN = 30;

const byId = <Found extends HTMLElement = HTMLInputElement>(id: string): Found => document.getElementById(id) as Found;
const absolute = (address: string): string => new URL(address, location.href).href;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

async function fetched(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return response;
}

const asDataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result as string), onerror: reject });
    reader.readAsDataURL(blob);
  });

function start(fields: Record<string, Field[]>): void {
  const state = new URLSearchParams(
    location.search || { image: absolute('pictures/harbour.svg'), alt: GALLERY.harbour },
  );
  const chosen = (name: string, among: object): string =>
    Object.keys(among).find((one) => one === state.get(name)) ?? Object.keys(among)[0];
  let file: File | undefined;
  let puzzle: HTMLElement & { image?: unknown; ready?: Promise<void>; error?: { message: string } | null };

  function design(): Design {
    const tag = chosen('tag', PUZZLE_NAMES);
    const attributes = fields[tag].flatMap(({ name }): [string, string][] =>
      state.get(name)?.trim() ? [[name, state.get(name)!]] : [],
    );
    const folder = (state.get('folder')?.trim() || absolute('dist')).replace(/\/?$/, '/');
    const won = tag === 'cube-diagram' ? '' : (state.get('won') ?? '');
    return { tag, attributes: Object.fromEntries(attributes), won, folder };
  }

  function change(changes: Record<string, string>): void {
    for (const [name, value] of Object.entries(changes)) {
      if (value) state.set(name, value);
      else state.delete(name);
    }
    state.set('tag', design().tag);
    history.replaceState(null, '', `?${state}`);
    showResult();
  }

  function showResult(): void {
    const { tag, attributes, won } = design();
    // The preview keeps nothing, and leaves the page's keys alone.
    const previewed: Record<string, string> = { ...attributes, persist: 'off', keys: 'focus' };
    for (const { name } of fields[tag]) {
      if (name === 'image' && file) puzzle.image = file;
      else if (name === 'image') puzzle.image = previewed.image ?? null;
      else if (name in previewed) puzzle.setAttribute(name, previewed[name]);
      else puzzle.removeAttribute(name);
    }
    puzzle.replaceChildren(won && create('p', { slot: 'won', hidden: true }, won));
    // The tag itself has only plain words for a reader.
    const shown = puzzle;
    void shown.ready?.then(() => shown === puzzle && (byId('problem').textContent = shown.error?.message ?? ''));
    const way = chosen('way', WAYS);
    byId('snippet').textContent = WAYS[way].write(design());
    byId('snippet').dispatchEvent(new Event('rewritten'));
    byId('way-note').textContent = WAYS[way].note;
    byId('folder-field').hidden = way === 'shortcode';
    byId('file-note').hidden = !file;
  }

  function control({ name, description, choices, default: fallback }: Field): HTMLElement {
    const options = choices?.map((value) => new Option(value));
    const input: HTMLElement & { value: string } = options
      ? create('select', {}, new Option(fallback ? `${fallback} (default)` : 'not set', ''), ...options)
      : create(MULTILINE_FIELDS.includes(name) ? 'textarea' : 'input', {
          placeholder: fallback ?? '',
          spellcheck: false,
        });
    Object.assign(input, { name, value: state.get(name) ?? '', onchange: () => change({ [name]: input.value }) });
    return create('label', {}, labelOf(name), input, create('small', {}, description));
  }

  function showPuzzle(): void {
    const { tag } = design();
    const own = fields[tag].filter(({ name }) => name !== 'image');
    byId('picture').hidden = own.length === fields[tag].length;
    byId('won').closest('label')!.hidden = tag === 'cube-diagram';
    byId('address').value = state.get('image') ?? '';
    byId('common').replaceChildren(
      ...COMMON_FIELDS.flatMap((name) => own.filter((field) => field.name === name)).map(control),
    );
    byId('more').replaceChildren(...own.filter(({ name }) => !COMMON_FIELDS.includes(name)).map(control));
    if (puzzle?.localName !== tag) byId('preview').replaceChildren((puzzle = document.createElement(tag)));
    showResult();
  }

  function choosePicture(image: string, alt: string, picked?: File): void {
    file = picked;
    change({ image, alt });
    showPuzzle();
  }

  function segments(id: string, name: string, labels: Record<string, string>, choose: (value: string) => void): void {
    for (const [value, label] of Object.entries(labels)) {
      const radio = create('input', {
        type: 'radio',
        name,
        value,
        checked: value === chosen(name, labels),
        onchange: () => choose(value),
      });
      byId(id).append(create('label', {}, radio, label));
    }
  }

  async function download(): Promise<void> {
    const whole = design();
    const { image } = whole.attributes;
    const texts = await Promise.all(
      ['dist/puzzle-elements.js', 'dist/NOTICES.txt'].map(async (path) => (await fetched(path)).text()),
    );
    if (image) {
      const unreadable = (): never => {
        throw new Error(`The picture at ${image} can't be read from here. Save it, and choose it as a file.`);
      };
      whole.attributes.image = await asDataUrl(file ?? (await (await fetched(image).catch(unreadable)).blob()));
    }
    const href = URL.createObjectURL(new Blob([standalonePage(whole, texts[0], texts[1])], { type: 'text/html' }));
    create('a', { href, download: `${whole.tag}.html` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
  }

  segments('puzzles', 'tag', PUZZLE_NAMES, (tag) => {
    for (const name of droppedBetween(design().tag, tag)) state.delete(name);
    state.set('tag', tag);
    showPuzzle();
    change({});
  });
  segments('ways', 'way', Object.fromEntries(Object.entries(WAYS).map(([way, { label }]) => [way, label])), (way) =>
    change({ way }),
  );
  for (const [name, alt] of Object.entries(GALLERY)) {
    const src = absolute(`pictures/${name}.svg`);
    byId('gallery').append(
      create('button', { type: 'button', onclick: () => choosePicture(src, alt) }, create('img', { src, alt })),
    );
  }
  byId('gallery').append(create('button', { type: 'button', onclick: () => choosePicture('', '') }, 'None'));
  byId('address').onchange = () => choosePicture(byId('address').value, '');
  byId('file').onchange = () => {
    const picked = byId('file').files?.[0];
    if (picked) choosePicture(picked.name, '', picked);
  };
  for (const name of ['won', 'folder']) {
    Object.assign(byId(name), { value: state.get(name) ?? '', oninput: () => change({ [name]: byId(name).value }) });
  }
  byId('folder').placeholder = absolute('dist/');
  byId('choices').onsubmit = (event) => event.preventDefault();
  byId('download').onclick = () =>
    download().catch(({ message }: Error) => (byId('download-note').textContent = message));
  for (const type of EVENTS) {
    byId('preview').addEventListener(`puzzle-${type}`, (event) => {
      const detail = JSON.stringify((event as CustomEvent).detail, (key, value: unknown) =>
        key === 'record' ? '…' : value,
      );
      byId('events').prepend(create('li', {}, create('b', {}, event.type), ` ${detail.slice(0, 200)}`));
      byId('events').children[EVENTS_SHOWN]?.remove();
    });
  }
  showPuzzle();
}

void fetched('custom-elements.json').then(async (response) => start(fieldsByTag((await response.json()) as Manifest)));
