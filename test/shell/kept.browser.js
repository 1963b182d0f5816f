// What a place keeps, and what ends a game. saves.browser.js has which games come back.
import { expect } from '@open-wc/testing';
import '../support/all-tags.js';
import { fired, inside, make, picture, press, type, until, useControl } from '../support/hands.js';
import { PUZZLES, TWO_FROM_SOLVED } from '../support/puzzles.js';
import { freshPlace, reload } from '../support/reload.js';

const step = (puzzle) => PUZZLES[puzzle.localName].step(puzzle);
const changed = async (puzzle, change) => (Object.assign(puzzle, change), await puzzle.ready, puzzle);
const [A, B, C] = ['plain.jpg', 'tiny.png', 'web.webp'].map(picture);

describe('a place', () => {
  it('offers its transfer by default, and in no plain list', async () => {
    await useControl(await make('slide-puzzle', { persist: freshPlace() }), 'transfer');
    await press('Escape');
    const plain = await make('slide-puzzle', { persist: freshPlace(), controls: 'undo' });
    expect(inside(plain, '[data-control=menu], [data-control=transfer]')).to.equal(null);
  });

  it('keeps two entries apart whose addresses differ only in a version', async () => {
    const puzzle = await changed(await make('slide-puzzle', { persist: freshPlace() }), {
      gallery: [A, `${A}?v=2`],
      pick: 2,
    });
    step(puzzle);
    expect((await changed(puzzle, { pick: 1 })).moves).to.equal(0);
  });

  it('goes by image-id in place of the address', async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), image: A, 'image-id': 'mill' });
    step(puzzle);
    expect((await changed(puzzle, { image: C })).moves).to.equal(1);
    expect((await changed(puzzle, { imageId: 'weir' })).moves).to.equal(0);
  });

  it("keeps a day's picture once its pieces are sorted, and when another list begins later", async () => {
    const puzzle = await make('jigsaw-board', {
      persist: freshPlace(),
      seed: 'daily',
      date: '2026-01-02',
      size: '3x2',
    });
    const listOf = (date, image) => `data:,${encodeURIComponent(JSON.stringify([{ date, image: origin + image }]))}`;
    await changed(puzzle, { gallery: listOf('2026-01-02', A) });
    puzzle.box('Sky', [1]);
    await changed(puzzle, { gallery: listOf('2026-02-01', C) });
    expect([puzzle.save().picture, puzzle.boxes.length]).to.eql([origin + A, 1]);
  });

  it("keeps a day's picture through a wholly other list, but not for another tag of the same place", async () => {
    const listOf = (image) => `data:,${encodeURIComponent(JSON.stringify([origin + image]))}`;
    const series = { persist: freshPlace(), seed: 'daily', date: '2026-01-02' };
    const puzzle = await make('slide-puzzle', { ...series, id: 'cats', gallery: listOf(A) });
    step(puzzle);
    await changed(puzzle, { gallery: listOf(C) });
    expect([puzzle.save().picture, puzzle.moves]).to.eql([origin + A, 1]);
    const other = await make('slide-puzzle', { ...series, id: 'dogs', gallery: listOf(B) });
    expect([other.save().picture, other.moves]).to.eql([origin + B, 0]);
  });

  it('shows on the size buttons which sizes have a game', async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), choices: '3 4 5' });
    step(puzzle);
    for (const name of ['difficulty', '"4"', 'difficulty']) await useControl(puzzle, name);
    const marked = (size) => !!inside(puzzle, `.panel [data-control="${size}"] small`);
    await until(() => [3, 4, 5].map(marked).join() === 'true,false,false');
  });

  it("keeps a picture's game whatever its number in the gallery, and whatever else is listed", async () => {
    const puzzle = await changed(await make('slide-puzzle', { persist: freshPlace() }), { gallery: [A, B], pick: 2 });
    step(puzzle);
    expect((await changed(puzzle, { gallery: [C, A], pick: 2 })).moves).to.equal(0);
    expect((await changed(puzzle, { gallery: [B, C, A], pick: 1 })).moves).to.equal(1);
  });

  it("keeps a jigsaw's game with a file of another size and a slightly different shape", async () => {
    const page = { persist: freshPlace(), pieces: 12, 'image-id': 'mill' };
    const fileOf = (width, height) =>
      `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)}`;
    const puzzle = await make('jigsaw-board', { ...page, image: fileOf(600, 400) });
    step(puzzle);
    const { options, log } = puzzle.save();
    expect((await reload(puzzle, { ...page, image: fileOf(1200, 830) })).save()).to.deep.include({ options, log });
  });

  it('finds the game that a tag had before it got an id, with persist-was="on"', async () => {
    const puzzle = await make('game-2048', { persist: 'on', size: 5 });
    step(puzzle);
    const named = await reload(puzzle, { persist: 'on', size: 5, id: freshPlace(), 'persist-was': 'on' });
    expect(named.moves).to.equal(1);
    await named.forget({ all: true });
  });

  it('keeps no game with persist off', async () => {
    const puzzle = await make('slide-puzzle', { size: 3 });
    step(puzzle);
    await changed(puzzle, { size: 4 });
    expect((await changed(puzzle, { size: 3 })).moves).to.equal(0);
  });

  it('goes by the id, and by an earlier one that persist-was names', async () => {
    const [id, next] = [freshPlace(), freshPlace()];
    let puzzle = await make('game-2048', { persist: 'on', id });
    step(puzzle);
    puzzle = await reload(puzzle, { persist: 'on', id: freshPlace() });
    expect(puzzle.moves).to.equal(0);
    expect((await reload(puzzle, { persist: 'on', id: next, 'persist-was': id })).moves).to.equal(1);
  });

  for (const control of ['new', 'restart']) {
    it(`asks before ${control}, which ends only that puzzle's game`, async () => {
      const puzzle = await make('slide-puzzle', { persist: freshPlace(), size: 3 });
      step(puzzle);
      step(await changed(puzzle, { size: 4 }));
      for (const name of [control, 'cancel']) await useControl(puzzle, name);
      expect(puzzle.moves).to.equal(1);
      for (const name of [control, control]) await useControl(puzzle, name);
      expect([puzzle.moves, (await changed(puzzle, { size: 3 })).moves]).to.eql([0, 1]);
      expect((await changed(puzzle, { size: 4 })).moves).to.equal(0);
    });
  }

  it('brings back a loss that undo leads out of, where New game is offered', async () => {
    for (const [controls, status] of [
      ['+new', 'lost'],
      ['undo', 'ready'],
    ]) {
      const attributes = { persist: freshPlace(), 'move-limit': 1, controls };
      const puzzle = await make('slide-puzzle', attributes);
      while (puzzle.status !== 'lost') step(puzzle);
      const back = await reload(puzzle, attributes);
      expect([back.status, back.canUndo]).to.eql([status, status === 'lost']);
    }
  });

  it("remembers the player's switches, until the author changes that attribute", async () => {
    const attributes = { persist: freshPlace(), pieces: 4 };
    const isOn = (puzzle) => inside(puzzle, '[data-control=lid]').getAttribute('aria-pressed');
    let puzzle = await make('jigsaw-board', attributes);
    await useControl(puzzle, 'lid');
    puzzle = await reload(puzzle, attributes);
    expect(isOn(puzzle)).to.equal('true');
    for (const thumbnail of [true, false]) await changed(puzzle, { thumbnail });
    expect(isOn(await reload(puzzle, attributes))).to.equal('false');
  });

  it("remembers the player's name for the next win", async () => {
    const attributes = { persist: freshPlace(), position: TWO_FROM_SOLVED };
    const winByKeys = async (puzzle) => (puzzle.focus(), await press('ArrowUp', 'ArrowLeft'), puzzle);
    const puzzle = await winByKeys(await make('slide-puzzle', attributes));
    (await until(() => inside(puzzle, '.reward:not([inert]) .name-field input'))).focus();
    await type('Ann');
    await press('Enter');
    const next = await reload(puzzle, attributes);
    next.restart();
    await winByKeys(await changed(next, {}));
    await useControl(next, 'scores');
    await until(
      () => [...next.shadowRoot.querySelectorAll('.panel bdi')].map((one) => one.textContent).join() === 'Ann,Ann',
    );
  });

  it('asks for a name in a small tag, keeps one that was only typed, and lets the next winner change it', async () => {
    const attributes = { persist: freshPlace(), position: TWO_FROM_SOLVED, style: 'width:340px' };
    const win = async (puzzle) => (puzzle.restart(), await puzzle.ready, [5, 8].forEach((tile) => puzzle.move(tile)));
    const onCard = (puzzle, selector) => until(() => inside(puzzle, `.reward:not([inert]) ${selector}`));
    let puzzle = await make('slide-puzzle', attributes);
    await win(puzzle);
    (await onCard(puzzle, 'input')).focus();
    await type('Ann');
    puzzle = await reload(puzzle, attributes);
    await win(puzzle);
    (await onCard(puzzle, '.signature button')).click();
    await until(() => puzzle.shadowRoot.activeElement?.localName === 'input');
    puzzle.shadowRoot.activeElement.select();
    await type('Bo');
    await press('Enter');
    await useControl(puzzle, 'scores');
    await until(
      () =>
        [...puzzle.shadowRoot.querySelectorAll('.panel td bdi')]
          .map((one) => one.textContent)
          .sort()
          .join() === 'Ann,Bo',
    );
  });

  it('holds 500 games, drops finished ones first and then the oldest, and keeps their statistics', async () => {
    const persist = freshPlace();
    const puzzle = await make('slide-puzzle', { persist, position: TWO_FROM_SOLVED, seed: 'old' });
    const movesOf = async (seed) => (await changed(puzzle, { seed })).moves;
    puzzle.move(5);
    await movesOf('won');
    [5, 8].forEach((tile) => puzzle.move(tile));
    await movesOf('model');
    puzzle.move(5);
    await movesOf('first over');
    await puzzle.stats();
    await copyLatestGame(`slide-puzzle=${persist}`, 497);

    puzzle.move(5);
    expect([await movesOf('won'), await movesOf('old'), await movesOf('second over')]).to.eql([0, 1, 0]);
    puzzle.move(5);
    expect([await movesOf('old'), await movesOf('model')]).to.eql([0, 1]);
    expect(await puzzle.stats()).to.include({ won: 1, played: 5 });
  });

  it("drops a kiosk's choices with its game", async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), controls: 'difficulty' });
    for (const control of ['difficulty', 'easy']) await useControl(puzzle, control);
    step(puzzle);
    puzzle.idleReset = '1';
    await until(() => puzzle.state.rows === 4);
    expect(fired(puzzle, 'ready').at(-1).restored).to.equal(false);
  });
});

/** Fills a place faster than play would. */
async function copyLatestGame(place, count) {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open('puzzle-elements-saves'));
  const games = database.transaction('games', 'readwrite').objectStore('games');
  const [latest] = (await done(games.getAll(IDBKeyRange.bound([place], [place, []])))).sort(
    (a, b) => b.playedAt - a.playedAt,
  );
  const copies = Array.from({ length: count }, (_, id) => ({ ...latest, id: `copy ${id}`, puzzle: `other ${id}` }));
  await Promise.all(copies.map((copy) => done(games.put(copy, [place, copy.id]))));
  database.close();
}
