import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toRecord } from '../../dist/lib/core/records/record.js';
import { labelOf } from '../../dist/lib/core/session/puzzle-key.js';
import { EMPTY_INDEX } from '../../dist/lib/core/session/saves.js';
import { Session } from '../../dist/lib/core/session/session.js';
import { SLIDE, loadPicture, settingsFor } from '../support/dealing.js';

const NEAR = '1 2 3/4 0 6/7 5 8';
const NO_SAVES = {
  place: 'here',
  readIndex: async () => EMPTY_INDEX,
  readDayPictures: async () => [],
  readPicture() {},
};

/** A session whose ports log what they are told. */
async function open(attributes, ports) {
  const [deals, errors] = [[], []];
  const session = new Session(SLIDE, settingsFor(), {
    wanted: async () => {},
    loadPicture,
    today: () => '2026-03-01',
    loadGallery: async (list) => list,
    addressesOf: (address) => [address],
    saves: NO_SAVES,
    link: () => undefined,
    room: () => undefined,
    offered: () => ({ newGame: true, sizes: true }),
    indexRead() {},
    dealt: ({ origin }) => deals.push(origin),
    failed: ({ code }) => errors.push(code),
    settled() {},
    ...ports,
  });
  const set = (values) => (Object.entries(values).forEach((entry) => session.set(...entry)), session.queue.idle());
  await set(attributes);
  return { session, deals, errors, set };
}

test('changes in one task deal once, and only rules deal at all', async () => {
  const { session, deals, set } = await open({ size: '3' });
  await set({ size: '5', seed: 'a' });
  await set({ arrows: 'off', size: '5x5' });
  assert.deepEqual([deals, session.match.deal.options.rows, session.match.deal.seed], [['first', 'new'], 5, 'a']);
});

test('a bad rule or picture is reported once, and leaves the game in play', async () => {
  const { session, errors, set } = await open({ position: NEAR });
  const { match } = session;
  await set({ size: 'huge' });
  await set({ arrows: 'off' });
  await set({ size: null, image: 'missing.jpg' });
  assert.deepEqual([errors, session.problem.code, session.match === match], [['attribute', 'image'], 'image', true]);
});

test('a picture that arrives after the next has been asked for is never dealt', async () => {
  let arrive;
  const late = new Promise((resolve) => (arrive = resolve));
  const slowly = async (source) => (source === 'slow.jpg' && (await late), loadPicture(source));
  const { session, deals, set } = await open({}, { loadPicture: slowly });
  void set({ image: 'slow.jpg' });
  await new Promise((done) => setTimeout(done, 20));
  const done = set({ image: 'quick.jpg' });
  arrive();
  await done;
  assert.deepEqual([deals, session.match.deal.picture], [['first', 'new'], 'quick.jpg']);
});

test('a saved game comes back under its own rules, and a damaged one is reported', async () => {
  const { session } = await open({ position: NEAR });
  session.match.play(5, 'player');
  const record = toRecord(session.match);
  const game = { ...labelOf(session.config), id: 'a', state: 'unfinished' };
  const unreadable = [];
  const again = (attributes, saved) =>
    open(attributes, {
      saves: {
        ...NO_SAVES,
        readIndex: async () => ({ ...EMPTY_INDEX, games: [game] }),
        readGame: async () => ({ summary: game, record: saved }),
        reportUnreadable: ({ id }, { code }) => unreadable.push([id, code]),
      },
    });
  const [same, other] = [await again({ position: NEAR }, record), await again({ size: '3' }, record)];
  const damaged = await again({ position: NEAR }, { ...record, log: [1] });
  assert.deepEqual([same.deals, same.session.match.moves], [['restored'], 1]);
  assert.deepEqual([other.deals, damaged.deals, unreadable], [['first'], ['first'], [['a', 'record']]]);
});

test("the player's difficulty lasts until the author changes that attribute", async () => {
  const { session, set } = await open({});
  const rows = [];
  session.request({ reason: 'size', picks: { difficulty: 'easy' } });
  for (const change of [{}, { seed: 'b' }, { difficulty: 'hard' }]) {
    await set(change);
    rows.push(session.match.deal.options.rows);
  }
  assert.deepEqual(rows, [3, 3, 5]);
});

test('a bad record is refused, and a good one stands in until a rule changes', async () => {
  const record = toRecord((await open({ size: '2' })).session.match);
  const { session, errors, set } = await open({ size: '3' });
  await assert.rejects(session.load({ ...record, seed: 7 }), /seed/);
  await session.load(record);
  session.newGame('script');
  await session.queue.idle();
  assert.deepEqual([errors, session.match.deal.options.rows], [['record'], 2]);
  await set({ seed: 'c' });
  assert.equal(session.match.deal.options.rows, 3);
});

test('the day goes into the seed, the address and the key', async () => {
  const dealt = async (day) => {
    const { session } = await open({ seed: 'daily', image: '{date}.jpg' }, { today: () => day });
    return [session.match.deal.seed, session.match.deal.picture, labelOf(session.config).puzzle];
  };
  const [first, second] = [await dealt('2026-03-01'), await dealt('2026-03-02')];
  assert.deepEqual(second.slice(0, 2), ['2026-03-02', '2026-03-02.jpg']);
  assert.notEqual(first[2], second[2]);
});

test("the picture on show stays where a record's can't be had", async () => {
  const shownFor = async (picture) => {
    const { session, errors } = await open({ image: 'own.jpg' });
    await session.load({ ...toRecord(session.match), picture });
    return [session.config.ownPicture?.name, ...errors];
  };
  const shown = await Promise.all(['other.jpg', 'missing.jpg', 'hash:1'].map(shownFor));
  assert.deepEqual(shown, [['other.jpg'], [undefined, 'image'], [undefined]]);
});

test('a game in play goes on when its picture is signed anew, and not when it is another', async () => {
  const { session, set } = await open({ position: NEAR, image: 'a.jpg?v=1' });
  session.match.play(5, 'player');
  await set({ image: 'a.jpg?v=2' });
  assert.equal(session.match.moves, 1);
  await set({ image: 'a.jpg?id=2' });
  assert.equal(session.match.moves, 0);
});

test("a link to a day that the list no longer reaches gives today's puzzle, and only today is told of a first day", async () => {
  const gallery = [{ image: 'a.jpg', date: '2026-02-20' }];
  const options = { columns: 3, rows: 3 };
  const readLink = () => ({ format: 1, game: 'slide-puzzle', options, seed: '2026-02-01', difficulty: 'easy' });
  const failures = [];
  const ports = { link: () => 'old', readLink, linkFailed: ({ code }) => failures.push(code) };
  const linked = await open({ seed: 'daily', gallery }, ports);
  assert.deepEqual([failures, linked.session.config.date], [['record'], '2026-03-01']);
  const { problem } = (await open({ seed: 'daily', gallery, date: '2026-02-01' })).session;
  assert.deepEqual([problem.code, problem.beginsOn], ['image', undefined]);
});
