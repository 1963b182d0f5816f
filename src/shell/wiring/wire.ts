// Makes a tag's controllers, a feature at a time. Each controller is handed only what its `Deps` names, and none of them
// imports this folder.
import type { LitElement } from 'lit';
import { type AttributeTable, Settings } from '../../core/attributes/settings.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import { Features } from '../controllers/features.js';
import { LazyLoading } from '../controllers/lazy-loading.js';
import { NewMatches } from '../controllers/new-matches.js';
import { Notices } from '../controllers/notices.js';
import { PendingWork } from '../controllers/pending-work.js';
import { PlayState } from '../controllers/play-state.js';
import { Progress } from '../controllers/progress.js';
import type { PuzzleDefinition } from '../element/definition.js';
import { Shadow } from '../host.js';
import { Translator } from '../text/translator.js';
import type { Controllers } from './controllers.js';
import { wireControls } from './controls.js';
import { wireDisplay } from './display.js';
import { wireFeedback } from './feedback.js';
import { wireOnline } from './online.js';
import { wireSession } from './session.js';
import { wireStorage } from './storage.js';
import { wireTransfer } from './transfer.js';

async function untilReady<T extends PuzzleTypes>(tag: Controllers<T>): Promise<void> {
  const { session, lazyLoading, display, pending, shadow } = tag;
  let viewReady: Promise<void> | undefined;
  // Each of these may start more work for another.
  do {
    await lazyLoading.withoutDeferring(session.queue.idle());
    viewReady = display.view?.ready;
    await Promise.all([pending.done(), viewReady]);
    shadow.renderNow();
  } while (session.queue.busy || pending.busy || viewReady !== display.view?.ready);
  display.layout(false);
}

export function wire<T extends PuzzleTypes>(
  host: LitElement,
  definition: PuzzleDefinition<T>,
  attributes: AttributeTable,
  renderNow: () => void,
): Controllers<T> {
  const tag = { host, definition } as Controllers<T>;
  const settings = new Settings(attributes);
  const pending = new PendingWork();
  const matches = new NewMatches<T>();
  const { onNewMatch } = matches;
  const lazyLoading = new LazyLoading(host, {
    isLazy: () => settings.values.loading === 'lazy',
    removed: () => [tag.hints, tag.sound, tag.display].forEach((holder) => holder.release()),
  });
  const state = new PlayState(host, { settings, session: () => tag.session, onNewMatch });
  const notices = new Notices(host, { onNewMatch, dispatch: (problem) => tag.events.failed(problem) });
  const { fail } = notices;
  const update = (): void => {
    host.requestUpdate();
    tag.display.layout();
  };
  const refresh = (): void => {
    tag.choices.save();
    tag.scores.refresh();
    tag.events.changed();
    tag.display.layout(false);
  };
  const basics: Partial<Controllers<T>> = {
    ...{ settings, pending, matches, onNewMatch, lazyLoading, state, notices, fail, refresh },
    shadow: new Shadow(host, renderNow),
    translator: new Translator(definition.game.name),
    progress: new Progress(host),
    features: new Features(host, { waitFor: pending.waitFor, update, fail }),
    choose(name, value) {
      settings.choose(name, value);
      refresh();
    },
    ready: () => untilReady(tag),
  };
  Object.assign(tag, basics);
  for (const wireFeature of [
    wireStorage,
    wireSession,
    wireFeedback,
    wireControls,
    wireDisplay,
    wireOnline,
    wireTransfer,
  ])
    Object.assign(tag, wireFeature(tag));
  return tag;
}
