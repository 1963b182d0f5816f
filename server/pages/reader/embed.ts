// /p/SLUG/embed.js: puts a published puzzle where its script stands, or until it opens a countdown.
import { preloadModules, preloadPicture, showPlaceholder } from '../../../src/embed/preload.js';
import { PUBLICATION, type Publication } from '../../../src/shell/online/publication.js';
import { PHONE_MEDIA_QUERY, type PuzzleView } from '../../shared/types.js';
import { countdown } from './countdown.js';
import { countGames } from './counts.js';
import { languageOf, styled } from './elements.js';
import type { Lobby } from './lobby.js';

/** The server writes it in. */
declare const PUZZLE_VIEW: PuzzleView;

/** How often it asks whether an editor has started the puzzle, or given a race or a room another. */
const POLL_MS = { lobby: 1500, playing: 5000, countdown: 15_000 };

const script = document.currentScript as HTMLScriptElement;
let view = PUZZLE_VIEW;
let clockOffset = view.now - Date.now();
let shown: HTMLElement | undefined;
let lobby: Lobby | undefined;
const closedNotice = Object.assign(styled('p', 'margin:6px 8px;max-width:432px;font-weight:700'), { role: 'status' });

const DIST = new URL('../../dist/', `${view.url}/`).href;
const load = (file: string): Promise<unknown> => import(`${DIST}${file}.js`);
const opensAt = (): number => view.opens! - clockOffset;

function createTag({ tag, attributes, onPhone, won, url, hasReward }: PuzzleView): HTMLElement {
  const element = document.createElement(tag!);
  const publication: Publication = { url, clockOffset, hasReward, player: lobby?.player };
  Object.assign(element, { [PUBLICATION]: publication });
  for (const entry of Object.entries({ ...attributes, ...(matchMedia(PHONE_MEDIA_QUERY).matches && onPhone) }))
    element.setAttribute(...entry);
  if (won)
    element.append(Object.assign(styled('p', 'margin:0;white-space:pre-line', won), { slot: 'won', hidden: true }));
  countGames(element, url);
  if (customElements.get(tag!)) return element;
  void load(tag!)
    .catch(() => element.replaceWith(styled('p', '', languageOf(view, script).phrases.noPuzzle)))
    .finally(showPlaceholder(tag!));
  preloadModules(tag!, DIST, script.nonce);
  preloadPicture(element);
  return element;
}

function showIfClosed(): void {
  if (!view.closed) return closedNotice.remove();
  if (closedNotice.isConnected) return;
  closedNotice.textContent = languageOf(view, script).phrases.closed;
  shown!.before(closedNotice);
}

function show(): void {
  const next = view.tag ? createTag(view) : countdown(view, languageOf(view, script), opensAt);
  if (shown) shown.replaceWith(next);
  else if (document.body.contains(script)) script.before(next);
  else document.body.append(next);
  shown = next;
  lobby?.attach(next, view);
  showIfClosed();
}

async function poll(): Promise<void> {
  if (view.attributes && !view.lobby && !view.attributes.room) return;
  const usual = POLL_MS[view.tag ? 'playing' : view.lobby ? 'lobby' : 'countdown'];
  // Spread out, so that a crowd doesn't ask in the same moment.
  const wait = Math.min(usual, view.tag ? usual : Math.max(0, opensAt() - Date.now()) + 200 + Math.random() * 800);
  await new Promise((done) => setTimeout(done, wait));
  if (!shown!.isConnected) return;
  // A racer's hidden tab still reports its progress, so it has to hear of the next race.
  const response =
    document.hidden && !view.tag
      ? undefined
      : await fetch(`${view.url}/puzzle.json${new URL(script.src).search}`, { credentials: 'omit' }).catch(
          () => undefined,
        );
  const latest = response?.ok ? ((await response.json().catch(() => undefined)) as PuzzleView | undefined) : undefined;
  const changed = latest && latest.gameVersion !== view.gameVersion;
  if (latest) [view, clockOffset] = [latest, latest.now - Date.now()];
  if (changed) show();
  else showIfClosed();
  void poll();
}

async function start(): Promise<void> {
  if (view.sites && ![new URL(view.url).origin, ...view.sites].includes(location.origin))
    return console.error(`${view.url} may not be shown on ${location.origin}. An editor can add this site to it.`);
  if (view.lobby) {
    const { Lobby } = (await load('lobby').catch(() => ({}))) as Partial<typeof import('./lobby.js')>;
    lobby = await Lobby?.enter(view, languageOf(view, script).phrases);
  }
  if (!document.body) await new Promise((done) => addEventListener('DOMContentLoaded', done));
  show();
  await poll();
}

void start();
