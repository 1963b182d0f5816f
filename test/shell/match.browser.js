import { expect } from '@open-wc/testing';
import '../support/all-tags.js';
import { eventOrder, fired, inside, make, mount, sleep, until, useControl, watch } from '../support/hands.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED } from '../support/puzzles.js';

const nearWin = (attributes, content) => make('slide-puzzle', { position: TWO_FROM_SOLVED, ...attributes }, content);
const win = (puzzle) => [5, 8].forEach((tile) => puzzle.move(tile));
const rejection = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error,
  );

describe('the match', () => {
  for (const tag of TAGS) {
    it(`${tag}: undoes, redoes, saves and loads`, async () => {
      const puzzle = await make(tag, { tray: 'off' });
      const dealt = puzzle.state;
      expect(puzzle.state).to.equal(dealt).and.be.frozen;
      [1, 2].forEach(() => PUZZLES[tag].step(puzzle));
      const played = puzzle.state;
      expect([puzzle.undo(), puzzle.undo(), puzzle.undo(), puzzle.moves, puzzle.state]).to.eql([
        true,
        true,
        false,
        0,
        dealt,
      ]);
      puzzle.redo();

      const other = await make(tag, { difficulty: 'easy', tray: 'off' });
      await other.load(JSON.stringify(puzzle.save()));
      expect([other.status, other.moves, other.redo(), other.state, other.canRedo]).to.eql([
        'ready',
        1,
        true,
        played,
        false,
      ]);
      expect([other.save().assisted, other.getAttribute('difficulty')]).to.eql([true, 'easy']);
      other.restart();
      expect([other.state, other.moves, other.save().assisted]).to.eql([dealt, 0, false]);
    });

    it(`${tag}: refuses a bad record, and throws on a malformed move`, async () => {
      const puzzle = await make(tag);
      PUZZLES[tag].step(puzzle);
      const [good, { state }] = [puzzle.save(), puzzle];
      const bad = [
        '{',
        null,
        {},
        { ...good, format: 99 },
        { ...good, game: 'other' },
        { ...good, log: [{}] },
        { ...good, cursor: 9 },
      ];
      for (const record of bad)
        expect((await rejection(puzzle.load(record))).message).to.match(/^The record can't be used/);
      expect(fired(puzzle, 'error').map(({ code }) => code)).to.eql(bad.map(() => 'record'));
      expect(() => puzzle.move('sideways')).to.throw();
      expect(puzzle.state).to.equal(state);
    });

    it(`${tag}: solves to the end, and saves a picture of it`, async () => {
      const puzzle = await make(tag, PUZZLES[tag].nearWin);
      await puzzle.solve();
      expect([puzzle.status, fired(puzzle, 'move')[0].by, fired(puzzle, 'complete')[0].assisted]).to.eql([
        'won',
        'solver',
        true,
      ]);
      expect([await puzzle.hint(), (await puzzle.toBlob('image/jpeg')).type]).to.eql([null, 'image/jpeg']);
    });

    it(`${tag}: outlives its canvases`, async () => {
      const puzzle = await make(tag, { style: 'display:none' });
      expect([puzzle.status, PUZZLES[tag].step(puzzle), puzzle.locate(1)]).to.eql(['ready', true, null]);
      const canvas = inside(puzzle, '.konvajs-content canvas');
      puzzle.remove();
      await until(() => !inside(puzzle, '.konvajs-content'));
      expect(canvas.width).to.equal(0);
      puzzle.style.display = '';
      mount().append(puzzle);
      await puzzle.ready;
      expect([puzzle.moves, fired(puzzle, 'ready').length]).to.eql([1, 1]);
      expect(puzzle.locate(1).width).to.be.above(10);
    });
  }

  it('tells a game in order, with the attributes already written', async () => {
    const puzzle = await nearWin({ seed: 's' });
    let seen;
    document.addEventListener(
      'puzzle-complete',
      () => (seen = ['status', 'moves', 'completed'].map((name) => puzzle.getAttribute(name))),
      { once: true },
    );
    win(puzzle);
    expect(eventOrder(puzzle)).to.eql(['ready', 'change', 'start', 'move', 'change', 'move', 'complete', 'change']);
    expect(seen).to.eql(['won', '2', '']);
    const { elapsed } = puzzle;
    expect(fired(puzzle, 'complete')).to.eql([
      { moves: 2, elapsed, score: 0, seed: 's', difficulty: 'medium', assisted: true, record: puzzle.save() },
    ]);
    expect([puzzle.undo(), puzzle.move(8)]).to.eql([false, false]);
    await puzzle.load(puzzle.save());
    expect([puzzle.status, fired(puzzle, 'complete').length]).to.eql(['won', 1]);
  });

  it('lets a listener deal again from the winning move', async () => {
    const puzzle = await nearWin();
    puzzle.addEventListener('puzzle-move', () => puzzle.status === 'won' && puzzle.newGame());
    win(puzzle);
    expect([
      puzzle.status,
      puzzle.hasAttribute('completed'),
      fired(puzzle, 'complete').map(({ moves }) => moves),
    ]).to.eql(['ready', false, [2]]);
  });

  it('loads a record that is given before the first deal', async () => {
    const source = await nearWin();
    source.move(5);
    const puzzle = watch(mount('<slide-puzzle persist="off"></slide-puzzle>').firstChild);
    await puzzle.load(source.save());
    expect(puzzle.state).to.eql(source.state);
  });

  it("loads while lazy or detached, and gives way to the author's next rule", async () => {
    const record = (await make('slide-puzzle', { size: 5 })).save();
    const puzzle = Object.assign(document.createElement('slide-puzzle'), {
      loading: 'lazy',
      persist: 'off',
      difficulty: 'easy',
    });
    await puzzle.load(record);
    mount().append(puzzle);
    expect(puzzle.locate(24)).not.to.equal(null);
    puzzle.seed = 'other';
    await puzzle.ready;
    expect(puzzle.state.rows).to.equal(3);
  });

  it('begins and deals at once after a change that is no rule', async () => {
    const puzzle = await nearWin({ start: 'button' });
    puzzle.player = 'Ann';
    puzzle.begin();
    expect(puzzle.move(5)).to.equal(true);
  });

  it('tells of no loss that a listener has undone', async () => {
    const puzzle = await nearWin({ 'move-limit': 1 });
    puzzle.addEventListener('puzzle-move', () => puzzle.undo(), { once: true });
    puzzle.move(5);
    expect([puzzle.status, fired(puzzle, 'lost')]).to.eql(['playing', []]);
  });

  it('keeps the tray as its attribute says, and the redo, through an undo', async () => {
    const puzzle = await make('jigsaw-board', { size: 3, tray: 'off' });
    [1, 2].forEach(() => PUZZLES['jigsaw-board'].step(puzzle));
    puzzle.tray = 'on';
    await puzzle.ready;
    for (let undos = 0; undos < 2; undos++) await (puzzle.undo(), puzzle.ready);
    expect([puzzle.state.pieces.every(({ inTray }) => inTray), puzzle.canUndo]).to.eql([true, false]);
    await puzzle.load(puzzle.save());
    expect([puzzle.redo(), puzzle.redo(), puzzle.redo(), puzzle.moves]).to.eql([true, true, false, 2]);
  });

  it('pauses: the clock stands, and the board is hidden', async () => {
    const puzzle = await nearWin();
    puzzle.move(5);
    await sleep(50);
    puzzle.pause();
    const { elapsed } = puzzle;
    await sleep(120);
    expect([puzzle.status, puzzle.elapsed, puzzle.move(8), puzzle.locate(1), inside(puzzle, '[role=grid]')]).to.eql([
      'paused',
      elapsed,
      false,
      null,
      null,
    ]);
    expect(getComputedStyle(inside(puzzle, '.konvajs-content canvas')).visibility).to.equal('hidden');
    await useControl(puzzle, 'resume');
    expect([puzzle.status, fired(puzzle, 'pause'), fired(puzzle, 'resume').length]).to.eql([
      'playing',
      [{ elapsed }],
      1,
    ]);
  });

  it('waits behind its start button, and loses on time', async () => {
    const puzzle = await nearWin({ start: 'button', 'time-limit': '0.3' }, '<p slot="lost" hidden>Too slow</p>');
    expect([puzzle.move(5), await puzzle.hint(), puzzle.locate(5)]).to.eql([false, null, null]);
    await useControl(puzzle, 'start');
    puzzle.pause();
    await until(() => puzzle.status === 'lost');
    await puzzle.ready;
    expect([fired(puzzle, 'lost'), fired(puzzle, 'pause')]).to.eql([
      [{ reason: 'time', moves: 0, elapsed: 300, score: 0 }],
      [],
    ]);
    expect(puzzle.querySelector('p').offsetHeight).to.be.above(0);
  });

  it('counts the clock by whole seconds', async () => {
    const puzzle = await nearWin();
    puzzle.begin();
    await until(() => fired(puzzle, 'change').at(-1).elapsed >= 1000);
    expect(fired(puzzle, 'change').map(({ status }) => status)).to.eql(['ready', 'playing', 'playing']);
  });

  it('stops solving when a script moves, and drops a search when the game changes', async () => {
    const puzzle = await make('slide-puzzle', { size: 5, seed: 'long' });
    const solving = puzzle.solve();
    await until(() => puzzle.moves > 1);
    puzzle.undo();
    const { moves } = puzzle;
    await solving;
    await sleep(250);
    expect(puzzle.moves).to.equal(moves);
    const other = await make('slide-puzzle', { size: 5 });
    const solution = other.solution();
    other.newGame();
    expect([await solution, other.save().assisted]).to.eql([null, false]);
  });

  it('shows the won slot under the board, and keeps its box', async () => {
    const puzzle = await nearWin({}, '<p slot="won" hidden>Prize</p><p id="fallback">No scripts</p>');
    const [prize, { height }] = [puzzle.querySelector('p'), puzzle.getBoundingClientRect()];
    expect([prize.offsetHeight, puzzle.querySelector('#fallback').offsetHeight]).to.eql([0, 0]);
    win(puzzle);
    await puzzle.ready;
    expect(prize.getBoundingClientRect().top).to.be.at.least(puzzle.locate(8).bottom);
    expect(puzzle.getBoundingClientRect().height).to.equal(height);
    await useControl(puzzle, 'playAgain');
    expect([puzzle.status, prize.offsetHeight]).to.eql(['ready', 0]);
  });

  it('is a form field', async () => {
    const form = mount(
      `<form><fieldset><slide-puzzle name="proof" required persist="off" position="${TWO_FROM_SOLVED}"></slide-puzzle></fieldset></form>`,
    ).firstChild;
    const puzzle = form.querySelector('slide-puzzle');
    expect(form.checkValidity()).to.equal(false);
    await puzzle.ready;
    win(puzzle);
    expect([form.checkValidity(), JSON.parse(new FormData(form).get('proof'))]).to.eql([true, puzzle.save()]);
    form.reset();
    expect([puzzle.moves, puzzle.validity.valueMissing]).to.eql([0, true]);
    form.firstChild.disabled = true;
    expect([form.checkValidity(), new FormData(form).has('proof')]).to.eql([true, false]);
  });
});
