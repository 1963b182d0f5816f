import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Dealer } from '../../dist/lib/core/dealer.js';
import { toRecord } from '../../dist/lib/core/record.js';
import { withPictureOf } from '../../dist/lib/core/reopen.js';
import { Session } from '../../dist/lib/core/session.js';
import { NO_HOLDINGS } from '../../dist/lib/core/shelf.js';
import { SLIDE, loadPicture, settingsFor } from '../support/dealing.js';

const NEAR = '1 2 3/4 0 6/7 5 8';

/** A session whose ports log what they are told. */
async function open(attributes, ports) {
  const [deals, errors] = [[], []];
  const session = new Session(SLIDE, settingsFor(), {
    wanted: async () => {},
    loadPicture,
    shelf: { place: 'here', look: async () => NO_HOLDINGS },
    link: () => undefined,
    room: () => undefined,
    offersWayOn: () => true,
    looked() {},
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
  const game = { id: 'a', puzzle: session.dealer.puzzleOf(session.terms), state: 'unfinished', picks: {} };
  const unreadable = [];
  const again = (attributes, saved) =>
    open(attributes, {
      shelf: {
        place: 'here',
        look: async () => ({ ...NO_HOLDINGS, games: [game] }),
        read: async () => ({ game, record: saved }),
        unreadable: ({ id }, { code }) => unreadable.push([id, code]),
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
  session.pick({ difficulty: 'easy' });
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

test('the dealer puts the day of the time zone in the seed and in the address', async (context) => {
  context.mock.method(Date, 'now', () => Date.parse('2026-03-01T23:30Z'));
  const dealt = async (timeZone) => {
    const settings = settingsFor({ seed: 'daily', image: '{date}.jpg', timeZone });
    const dealer = new Dealer(SLIDE, settings, { loadPicture });
    const { match, terms } = dealer.deal(await dealer.termsFor(settings.rules, {}));
    return [match.deal.seed, match.deal.picture, dealer.puzzleOf(terms)];
  };
  const [london, tokyo] = [await dealt('Europe/London'), await dealt('Asia/Tokyo')];
  assert.deepEqual(london.slice(0, 2), ['2026-03-01', '2026-03-01.jpg']);
  assert.deepEqual(tokyo.slice(0, 2), ['2026-03-02', '2026-03-02.jpg']);
  assert.notEqual(london[2], tokyo[2]);
});

test("the dealer keeps the picture on show where a record's can't be had", async () => {
  const settings = settingsFor({ image: 'own.jpg' });
  const failures = [];
  const dealer = new Dealer(SLIDE, settings, { loadPicture, pictureFailed: ({ code }) => failures.push(code) });
  const terms = await dealer.termsFor(settings.rules, {});
  const record = toRecord(dealer.deal(terms).match);
  const pictureFor = async (picture) =>
    (await withPictureOf(dealer, { match: await dealer.replay({ ...record, picture }), terms })).picture?.name;
  const shown = [await pictureFor('other.jpg'), await pictureFor('missing.jpg'), await pictureFor('hash:1')];
  assert.deepEqual([shown, failures], [['other.jpg', undefined, undefined], ['image']]);
});
