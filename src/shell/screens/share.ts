import { html, nothing } from 'lit';
import { type LinkedDeal, linkTo } from '../../core/session/link.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { fire } from '../element/events.js';
import type { Host } from '../host.js';
import { withoutLink } from '../controllers/share-link.js';
import { publicationOf } from '../online/publication.js';
import { endingText } from '../ui/message.js';
import { copyText, renderLinkField, useShareSheet } from '../ui/sharing.js';
import type { ScreenDeps } from './deps.js';

/** The address of `page`, or else of this one, with a link to a deal in it. */
function shareUrlFor(deal: LinkedDeal, page?: string): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(deal)), (byte) => String.fromCharCode(byte)).join(
    '',
  );
  const token = btoa(bytes).replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '');
  const url = withoutLink(page);
  // The fragment stays out of server logs and caches. But some sites keep their route there, and no iframe is told it.
  if (/^#[/!]/.test(url.hash) || (page && parent !== window)) url.searchParams.set('puzzle', token);
  else url.hash = `puzzle=${token}`;
  return url.href;
}

/** The result in words, or before the win only what the puzzle is. */
function resultText<T extends PuzzleTypes>({ state, translator }: ScreenDeps<T>, streak: number): string {
  const { text } = translator;
  const { values, config } = state;
  const match = state.match!;
  const heading = state.heading ?? text('name');
  const date = config?.date ? translator.day(config.date, 'medium') : '';
  const title = [heading, date].filter(Boolean).join(', ');
  if (!match.completed && !match.ending) return title;
  if (values.shareText) {
    const [moves, score, days] = [match.moves, match.score, streak].map((count) => translator.number(count));
    const time = translator.time(match.elapsed, match.deal.options);
    const places: Record<string, string> = { heading, date, time, moves, score, streak: days };
    return values.shareText.replace(/{(\w+)}/g, (place, name: string) =>
      Object.hasOwn(places, name) ? places[name] : place,
    );
  }
  const [headline, figures] = endingText(translator, match);
  const more = [match.assisted && text('assisted'), streak > 1 && text('streakCount', { count: streak })];
  return `${title}\n${headline} ${[figures, ...more].filter(Boolean).join(' · ')}`;
}

/** Hands the result and the link to the device's share sheet, or else copies them and shows them. */
export async function share<T extends PuzzleTypes>(
  host: Host,
  deps: ScreenDeps<T>,
  knownStreak?: number,
): Promise<void> {
  const { state, translator, panels, scores } = deps;
  const { match } = state;
  const deal = linkTo({ match: state.match!, config: state.config! });
  const page = state.values.shareUrl ? undefined : publicationOf(host)?.url;
  const subject = state.config!.date
    ? `?day=${state.config!.date}`
    : state.gallery
      ? `?picture=${state.pick ?? 1}`
      : '';
  const url = page ? page + subject : shareUrlFor({ ...deal, place: deps.nameOnPage() }, state.values.shareUrl);
  const hasResult = !!match?.completed || !!match?.ending;
  const streak = hasResult && state.config?.date ? (knownStreak ?? (await scores.statistics()).streak) : 0;
  if (match !== state.match) return;
  const text = resultText(deps, streak);
  fire(host, 'puzzle-share', { text, url });
  if (await useShareSheet({ text, url })) return;

  let copied = false;
  const render = () =>
    html`${hasResult ? html`<p class="result" dir="auto">${text}</p>` : nothing}
      ${renderLinkField(translator.text('link'), url)}
      <p role="status">${copied ? translator.text(hasResult ? 'resultCopied' : 'copied') : nothing}</p>`;
  panels.show({ kind: 'sheet', title: 'share', render });
  copied = await copyText(hasResult ? `${text}\n${url}` : url);
  host.requestUpdate();
}
