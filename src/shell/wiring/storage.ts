// Saved games, choices and scores.
import type { PuzzleTypes } from '../../core/puzzle.js';
import { resetWhenIdle } from '../controllers/idle-reset.js';
import type { Everyone } from '../online/types.js';
import { Autosave } from '../storage/autosave.js';
import { ChoiceStore } from '../storage/choice-store.js';
import { Place } from '../storage/place.js';
import { ResultLog } from '../storage/result-log.js';
import { ScoreBook } from '../storage/score-book.js';
import { StorageQueue } from '../storage/storage-queue.js';
import type { Controllers, Wired } from './controllers.js';

async function forget<T extends PuzzleTypes>(tag: Controllers<T>, all: boolean): Promise<void> {
  const { lazyLoading, session, saves, choices, scores } = tag;
  lazyLoading.wake();
  if (session.queue.busy) await session.queue.idle();
  if (all) {
    choices.forget();
    session.helpedDeals.clear();
    await Promise.all([saves.erase(true), scores.clear(), tag.withRanking((ranking) => ranking.forgetPlace())]);
  } else {
    await saves.forget();
  }
  await session.rereadIndex();
}

function resetForNextVisitor<T extends PuzzleTypes>(tag: Controllers<T>): void {
  const { state, panels, choices, pending, saves, session } = tag;
  if (state.match?.shared) return;
  panels.close(false);
  choices.forget();
  void tag.withRanking((ranking) => ranking.renewPlayer());
  pending.waitFor(saves.erase(false));
  session.helpedDeals.clear();
  session.request({ reason: 'reset' });
}

export function wireStorage<T extends PuzzleTypes>(
  tag: Controllers<T>,
): Wired<T, 'place' | 'storage' | 'saves' | 'choices' | 'scores' | 'forget'> {
  const { host, definition, settings, state, translator, onNewMatch, fail } = tag;
  const place = new Place(host, () => state.values);
  const storage = new StorageQueue(host, { fail, recovered: () => tag.session.storageRecovered() });
  const results = new ResultLog({
    storage,
    today: () => state.today,
    player: () => state.values.player ?? '',
    tagId: () => place.tagId,
    scored: (game) => scores.rowAdded(game),
  });
  const saves = new Autosave(host, {
    ...{ onNewMatch, place, storage, results },
    persist: () => state.values.persist,
    addressesOf: (address) => tag.pictures!.addressesOf(address),
    viewMemory: () => tag.display.memory,
    sync: () => tag.session.syncWithOtherTabs(),
    placeChanged: () => tag.session.check(),
    unreadable: (message) => fail({ code: 'record', message, forPlayer: translator.text('saveDamaged') }, true),
  });
  const choices = new ChoiceStore({ settings, saves, storage, sessionChoices: () => tag.session.choices });
  const everyone: Everyone = {
    entries: async () => (await tag.ranking.load()).entries(),
    table: async (shownBy) => (await tag.ranking.load()).table(shownBy),
  };
  const scores: ScoreBook<T> = new ScoreBook(host, {
    ...{ onNewMatch, state, storage, results, saves },
    scored: !!definition.game.scored,
    idle: () => tag.session.queue.idle(),
    authorNamedPlayer: () => !!settings.authored('player'),
    choosePlayer: (name) => tag.choose('player', name),
    everyone: () => (state.values.server ? everyone : undefined),
    wake: () => tag.lazyLoading.wake(),
    waitFor: tag.pending.waitFor,
  });
  resetWhenIdle(host, { onNewMatch, seconds: () => state.values.idleReset, reset: () => resetForNextVisitor(tag) });
  return { place, storage, saves, choices, scores, forget: (all) => forget(tag, all) };
}
