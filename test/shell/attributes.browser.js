import { expect } from '@open-wc/testing';
import '../support/all-tags.js';
import { SlidePuzzle } from '../../dist/slide-puzzle.js';
import { fired, inside, make, mount, sleep, until, useControl, watch } from '../support/hands.js';
import { PUZZLES, TAGS } from '../support/puzzles.js';

describe('attributes', () => {
  for (const tag of TAGS) {
    it(`${tag}: a seed fixes the deal, and changes in one task deal once`, async () => {
      const [first, second] = [await make(tag, { seed: 'a', difficulty: 'easy' }), await make(tag, { seed: 'b' })];
      second.seed = 'a';
      await Promise.resolve();
      second.setAttribute('difficulty', ' EASY ');
      await second.ready;
      expect(second.save().options).to.eql(first.save().options);
      expect(second.state).to.eql(first.state);
      expect(fired(second, 'ready').at(-1)).to.eql({ seed: 'a', difficulty: 'easy', restored: false });
      expect(fired(second, 'ready')).to.have.length(2);
      expect(fired(second, 'difficulty')).to.eql([{ difficulty: 'easy', by: 'script' }]);
    });

    it(`${tag}: a bad rule is shown, and costs no game`, async () => {
      const puzzle = await make(tag, { size: 'banana' });
      expect([puzzle.status, puzzle.getAttribute('status'), puzzle.error.code, puzzle.state]).to.eql([
        'error',
        'error',
        'attribute',
        null,
      ]);
      expect(puzzle.error.message).to.contain('size="banana"');
      expect(inside(puzzle, '[role=alert]').textContent).to.equal("This puzzle isn't available just now.");
      puzzle.size = '';
      await puzzle.ready;
      PUZZLES[tag].step(puzzle);
      const { state } = puzzle;
      puzzle.size = 99999;
      await puzzle.ready;
      expect([puzzle.status, fired(puzzle, 'error').length]).to.eql(['playing', 2]);
      puzzle.size = null;
      await puzzle.ready;
      expect([puzzle.error, puzzle.moves, inside(puzzle, '[role=alert]')]).to.eql([null, 1, null]);
      expect(puzzle.state).to.eql(state);
    });

    it(`${tag}: every attribute has a property, and setting them all again does nothing`, async () => {
      const puzzle = await make(tag, { size: '3', 'time-limit': '2m', controls: '-hint' });
      PUZZLES[tag].step(puzzle);
      for (const name of puzzle.constructor.observedAttributes) {
        const property = name.replace(/-(.)/g, (_, initial) => initial.toUpperCase());
        const value = puzzle[property];
        expect(value, property).not.to.equal(undefined);
        puzzle[property] = value;
      }
      await puzzle.ready;
      expect([puzzle.moves, fired(puzzle, 'ready').length, fired(puzzle, 'error')]).to.eql([1, 1, []]);
    });
  }

  it('leaves the game alone for another spelling, a setting, or an attribute that it writes', async () => {
    const puzzle = await make('slide-puzzle', { size: '4x3' });
    PUZZLES['slide-puzzle'].step(puzzle);
    Object.assign(puzzle, {
      size: '4 × 3',
      difficulty: 'Medium',
      theme: 'dark',
      start: 'button',
      player: 'Ann',
      persist: 'no',
    });
    puzzle.setAttribute('moves', '99');
    await puzzle.ready;
    expect([puzzle.moves, puzzle.status, fired(puzzle, 'ready').length]).to.eql([1, 'playing', 1]);
  });

  it('reads switches as frameworks write them', async () => {
    const puzzle = await make('slide-puzzle', { toolbar: 'false', sound: 'sound', thumbnail: '' });
    expect([puzzle.toolbar, puzzle.sound, puzzle.thumbnail, inside(puzzle, '[part=toolbar]')]).to.eql([
      false,
      true,
      true,
      null,
    ]);
    puzzle.toolbar = 'yes';
    expect(puzzle.toolbar).to.equal(true);
  });

  it('reports any other bad value once, and takes its default', async () => {
    const puzzle = await make('game-2048', { theme: 'neon' });
    puzzle.player = 'Ann';
    await puzzle.ready;
    expect([puzzle.status, puzzle.theme]).to.eql(['ready', 'auto']);
    expect(fired(puzzle, 'error')).to.have.length(1);
    expect(fired(puzzle, 'error')[0].message).to.match(/theme="neon".*zen or aluminum/);
  });

  it('makes `daily` the date', async () => {
    const puzzle = await make('game-2048', { seed: 'Daily', 'time-zone': 'UTC' });
    const days = [0, 60_000].map((ago) => new Date(Date.now() - ago).toISOString().slice(0, 10));
    expect(days).to.include(puzzle.save().seed);
  });

  it("lets the player's difficulty stand in until the author changes it", async () => {
    const puzzle = await make('slide-puzzle', { difficulty: 'hard' });
    await useControl(puzzle, 'difficulty');
    await useControl(puzzle, 'easy');
    puzzle.newGame();
    expect([puzzle.state.rows, puzzle.getAttribute('difficulty')]).to.eql([3, 'hard']);
    puzzle.difficulty = 'medium';
    await puzzle.ready;
    expect(puzzle.state.rows).to.equal(4);
    expect(fired(puzzle, 'difficulty').map(({ by }) => by)).to.eql(['player', 'script']);
  });

  it('takes properties that were set before it was defined, under a name of its own', async () => {
    const puzzle = watch(mount('<my-slide size="5" persist="off"></my-slide>').firstChild);
    puzzle.size = 2;
    SlidePuzzle.define('my-slide');
    await puzzle.ready;
    expect([puzzle.state.rows, puzzle.save().game, puzzle instanceof SlidePuzzle]).to.eql([2, 'slide-puzzle', true]);
  });

  it('waits to be near the viewport when lazy', async () => {
    const puzzle = mount(
      '<div style="height:6000px"></div><game-2048 loading="lazy" persist="off"></game-2048>',
    ).lastChild;
    await sleep(200);
    expect([puzzle.status, inside(puzzle, '.konvajs-content')]).to.eql(['loading', null]);
    puzzle.scrollIntoView();
    await until(() => puzzle.status === 'ready');
  });
});
