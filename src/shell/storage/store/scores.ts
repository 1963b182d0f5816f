// The scores stay in the first database, under each key that a place has had. The statistics are on the shelf.
import type { Outcome } from '../../../core/statistics.js';
import type { PlaceKeys, StoredScore } from '../types.js';
import { committed } from './connection.js';
import { first, shelf, under } from './databases.js';

const scopesOf = ({ key, former, legacy }: PlaceKeys): string[] => [...new Set([key, ...former, ...legacy])];

export async function readScores(keys: PlaceKeys): Promise<StoredScore[]> {
  const lists = await first.transactIfAny(['scores'], (stores) =>
    Promise.all(scopesOf(keys).map((scope) => stores.objectStore('scores').index('scope').getAll(scope))),
  );
  return lists?.flat() ?? [];
}

/** Enters a win without reading first, as the page may be about to leave. It fails if the game is there already. */
export const rushScore = (entry: StoredScore): Promise<unknown> =>
  first.transact(['scores'], (stores) => committed(stores, [stores.objectStore('scores').add(entry)]));

export const changeScore = (id: string, change: (old?: StoredScore) => StoredScore | undefined): Promise<void> =>
  first.transact(['scores'], async (stores) => {
    const changed = change(await stores.objectStore('scores').get(id));
    if (changed) await stores.objectStore('scores').put(changed);
  });

export async function readBest(keys: PlaceKeys, board: string): Promise<number> {
  const bests = await first.transactIfAny(['bests'], (stores) =>
    Promise.all(scopesOf(keys).map((scope) => stores.objectStore('bests').get([scope, board]))),
  );
  return Math.max(0, ...(bests ?? []).map((best) => Number(best) || 0));
}

export const raiseBest = (scope: string, board: string, score: number): Promise<unknown> =>
  first.transact(['bests'], async (stores) => {
    const bests = stores.objectStore('bests');
    return bests.put(Math.max(score, (await bests.get([scope, board])) ?? 0), [scope, board]);
  });

export const clearScores = (keys: PlaceKeys): Promise<void> =>
  first.transactIfAny(['scores', 'bests'], async (stores) => {
    const scores = stores.objectStore('scores');
    for (const scope of scopesOf(keys)) {
      await Promise.all((await scores.index('scope').getAllKeys(scope)).map((id) => scores.delete(id)));
      await stores.objectStore('bests').delete(under(scope));
    }
  });

/** It reads nothing first, so it also suits a page that is about to leave. */
export const keepOutcome = (place: string, outcome: Outcome): Promise<unknown> =>
  shelf.transact(['outcomes'], (stores) =>
    committed(stores, [stores.objectStore('outcomes').put(outcome, [place, outcome.game, outcome.kind])]),
  );

export async function readOutcomes({ key, former }: PlaceKeys): Promise<Outcome[]> {
  const lists = await shelf.transactIfAny(['outcomes'], (stores) =>
    Promise.all([key, ...former].map((place) => stores.objectStore('outcomes').getAll(under(place)))),
  );
  return lists?.flat() ?? [];
}
