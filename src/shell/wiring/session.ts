// Which game is in play: the session, and what it needs from the page.
import type { PuzzleTypes } from '../../core/puzzle.js';
import { Session } from '../../core/session/session.js';
import { watchAddress } from '../controllers/address.js';
import { AuthorValues } from '../controllers/author-values.js';
import { runClock } from '../controllers/clock-ticks.js';
import { waitForFirstDay } from '../controllers/first-day.js';
import { trackLanguage } from '../controllers/language.js';
import { dropLink, linkFor, readLink } from '../controllers/share-link.js';
import { whileConnected } from '../host.js';
import type { Picture } from '../pictures/decode.js';
import type { Controllers, Wired } from './controllers.js';

/** The attributes that may name another picture. */
const PICTURE_NAMES = ['image', 'gallery', 'pick', 'date'];

export function wireSession<T extends PuzzleTypes>(tag: Controllers<T>): Wired<T, 'session' | 'authorValues'> {
  const { host, definition, settings, state, translator, lazyLoading, place, saves, choices, fail, refresh } = tag;
  const link = (): string | undefined =>
    state.offers('share') ? linkFor(place.nameOnPage, !!state.values.shareUrl) : undefined;
  let language: Promise<unknown> | undefined;
  const session = new Session<T, Picture>(definition, settings, {
    ...{ saves, link, readLink, dropLink },
    // The language comes first, as a message about the picture would be in it.
    wanted: () => lazyLoading.wanted.then(() => language),
    today: () => state.today,
    loadPicture(source, signal) {
      const picture = tag.pictures!.load(source, signal);
      tag.display.prepare();
      return picture;
    },
    loadGallery: (...given) => tag.pictures!.loadGallery(...given),
    addressesOf: (address) => tag.pictures!.addressesOf(address),
    indexRead: (index) => choices.indexRead(index),
    offered: () => state.offered,
    room: () => tag.rooms?.wanted(),
    enterRoom: (signal) => tag.rooms!.enter(signal),
    linkFailed: (problem) => fail({ ...problem, forPlayer: translator.text('badLink') }, true),
    dealt(deal) {
      // Controllers subscribe first, in any order. Drawing may log a step, and the page's listeners may do anything.
      tag.matches.emit(deal);
      choices.save();
      tag.display.show(deal);
      tag.events.dealt(deal);
    },
    failed: (problem) => fail(problem),
    settled: refresh,
  });
  const authorValues = new AuthorValues((name, value) => {
    if (session.set(name, value) && PICTURE_NAMES.includes(name) && tag.pictures) lazyLoading.defer();
    if (name === 'loading') lazyLoading.check();
    host.requestUpdate();
  });
  trackLanguage(host, {
    translator,
    changed() {
      refresh();
      tag.display.layout();
    },
    fail,
    waitFor: (work) => tag.pending.waitFor((language = work)),
  });
  watchAddress(host, {
    link: () => link() ?? tag.rooms?.invitation(),
    wake: () => lazyLoading.wake(),
    changed: () => session.check(),
  });
  const retry = (): unknown => session.problem && session.problem.code !== 'attribute' && session.retry();
  whileConnected(host, (signal) => addEventListener('online', retry, { signal }));
  waitForFirstDay(host, { state, session });
  runClock(host, tag.onNewMatch);
  return { session, authorValues };
}
