// What needs a server: the ranking, and rooms. Their scripts load on first use, and a game never waits for them.
import type { PuzzleTypes } from '../../core/puzzle.js';
import { problemOf } from '../../core/util/errors.js';
import { Lazy } from '../../core/util/lazy.js';
import { adoptStyles } from '../element/adopt-styles.js';
import { publicationOf } from '../online/publication.js';
import type { Ranking } from '../online/ranking.js';
import type { OnlineDeps } from '../online/types.js';
import { OUTBOX_PREFIX, keysLeftBehind } from '../storage/unload-backup.js';
import type { Controllers, Wired } from './controllers.js';

export function wireOnline<T extends PuzzleTypes>(tag: Controllers<T>): Wired<T, 'ranking' | 'withRanking' | 'rooms'> {
  const { host, definition, settings, state, session, onNewMatch, translator, button, panels, fail, ready } = tag;
  const { place, saves, choices, scores, display, features } = tag;
  const deps: OnlineDeps<T> = {
    ...{ definition, settings, state, session, onNewMatch, translator, button, panels, fail, ready },
    ...{ place, saves, choices, scores, display, features, adoptStyles },
    announce: tag.announcer.announce,
  };
  const ranking = new Lazy('the ranking', async () => new (await import('../online/ranking.js')).Ranking(host, deps));
  const withRanking = async (action: (loaded: Ranking<T>) => unknown): Promise<void> => {
    try {
      if (state.values.server) await action(await ranking.load());
    } catch (error) {
      fail(problemOf(error, 'server'));
    }
  };
  let checkedPlace: string | undefined;
  const sendEarlierWins = async (): Promise<void> => {
    const { keys } = saves;
    if (!keys || !state.values.server || keys.key === checkedPlace) return;
    checkedPlace = keys.key;
    const stored = await tag.storage.read((database) => database.hasUnsentWin([keys.key, ...keys.former]));
    if (stored || keysLeftBehind(OUTBOX_PREFIX).length) await withRanking(({ submissions }) => submissions.flush());
  };
  onNewMatch(({ match, origin, config }) => {
    if (match.shared || match.sandbox) return;
    void sendEarlierWins();
    // A jigsaw that was saved for its boxes alone has yet to begin, and so to be judged.
    const unbegun = origin === 'restored' && !match.moves && !match.elapsed;
    const game = { match, origin: unbegun ? 'first' : origin, config };
    if (match.ending) void withRanking(({ submissions }) => submissions.shown(game));
    if (publicationOf(host)?.hasReward) void withRanking((loaded) => loaded.findReward());
    // With no signal, so that a win is still sent where a listener to its last move has dealt again.
    match.subscribe({
      started: () => {
        const at = Date.now();
        if (!match.assisted) void withRanking(({ submissions }) => submissions.started(game, at));
      },
      ended: () => {
        const at = Date.now();
        void withRanking(({ submissions }) => submissions.ended(game, at));
      },
    });
  });
  return { ranking, withRanking, rooms: definition.wireRooms?.(host, deps) };
}
