import { expect } from '@open-wc/testing';
import '../support/all-tags.js';
import {
  centreOf,
  click,
  drag,
  fired,
  inside,
  make,
  mount,
  press,
  swipe,
  until,
  useControl,
} from '../support/hands.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED } from '../support/puzzles.js';

const nearWin = (attributes) => make('slide-puzzle', { position: TWO_FROM_SOLVED, ...attributes });
const buttonsOf = (puzzle) => [...puzzle.shadowRoot.querySelectorAll('button')].map(({ dataset }) => dataset.control);

describe('input', () => {
  for (const tag of TAGS) {
    for (const [name, gesture, style] of [
      ['mouse, under a CSS scale', drag, 'width:900px;transform:scale(.5);transform-origin:0 0'],
      ['touch, at 280 px', swipe, 'width:280px'],
    ]) {
      it(`${tag}: is won by ${name}`, async () => {
        const puzzle = await make(tag, { ...PUZZLES[tag].nearWin, style });
        for (let drags = 0; drags < 6 && !puzzle.completed; drags++) await gesture(...PUZZLES[tag].nextDrag(puzzle));
        expect(fired(puzzle, 'complete').map(({ assisted }) => assisted)).to.eql([false]);
      });
    }

    it(`${tag}: fits 280 px with every control, each 44 px`, async () => {
      const puzzle = await make(tag, { controls: 'all', style: 'width:280px' });
      const box = puzzle.getBoundingClientRect();
      for (const button of inside(puzzle, '[part=toolbar]').querySelectorAll('button')) {
        const { left, right, width, height } = button.getBoundingClientRect();
        expect(
          left >= box.left && right <= box.right && Math.round(Math.min(width, height)) >= 44,
          button.dataset.control,
        ).to.equal(true);
      }
      await useControl(puzzle, 'help');
      expect(inside(puzzle, '[role=dialog]').textContent).to.contain('Ctrl+Z');
    });
  }

  it('takes keys only with the focus, or with keys="page" outside form fields', async () => {
    const puzzle = await nearWin();
    const field = mount('<input>').firstChild;
    await press('ArrowUp');
    expect(puzzle.moves).to.equal(0);
    puzzle.keys = 'page';
    field.focus();
    await press('ArrowUp', 'p');
    expect([puzzle.status, field.value]).to.eql(['ready', 'p']);
    field.blur();
    await press('ArrowUp');
    expect(puzzle.moves).to.equal(1);
  });

  it('keeps the shortcuts without a toolbar, and loses those of controls left out', async () => {
    const puzzle = await nearWin({ toolbar: 'off', controls: '-hint' });
    puzzle.focus();
    await press('ArrowUp', 'Control+z', 'Control+Shift+z', 'h', 'p');
    expect(
      fired(puzzle, 'move')
        .map(({ move, by }) => `${move} ${by}`)
        .slice(1),
    ).to.eql(['undo player', 'redo player']);
    expect([puzzle.status, puzzle.save().assisted]).to.eql(['paused', false]);
  });

  it('offers just the controls that are listed and make sense', async () => {
    expect(buttonsOf(await nearWin({ controls: 'undo, new' }))).to.eql(['undo', 'new']);
    expect(buttonsOf(await nearWin({ controls: 'difficulty pause', 'time-limit': 60, sound: '' }))).to.eql(['sound']);
    expect(inside(await nearWin({ controls: 'none' }), '[part=toolbar]')).to.equal(null);
  });

  it('asks before New game ends a game, and a repeated key or click is no answer', async () => {
    const puzzle = await nearWin();
    puzzle.move(5);
    puzzle.focus();
    await press('n', 'n', 'Enter');
    const button = centreOf(inside(puzzle, '[data-control=new]').getBoundingClientRect());
    await click(button);
    await click(button);
    expect([puzzle.moves, inside(puzzle, '.panel')]).to.eql([1, null]);
    await useControl(puzzle, 'new');
    await useControl(puzzle, 'new');
    expect(puzzle.moves).to.equal(0);
    await press('ArrowUp');
    expect(puzzle.moves).to.equal(1);
  });

  it('works the menu by keys, and gives the focus back', async () => {
    const puzzle = await nearWin({ controls: 'all' });
    const focused = () => puzzle.shadowRoot.activeElement?.dataset.control;
    inside(puzzle, '[data-control=menu]').focus();
    await press('Enter');
    const first = focused();
    await press('ArrowDown');
    expect([first, focused()]).not.to.include('menu').and.not.to.eql([first, first]);
    await press('Escape');
    expect([focused(), puzzle.moves]).to.eql(['menu', 0]);
  });

  it('takes no input while disabled', async () => {
    const puzzle = await nearWin({ disabled: '', keys: 'page' });
    await click(centreOf(puzzle.locate(5)));
    await press('ArrowUp');
    expect([puzzle.moves, inside(puzzle, 'button:enabled')]).to.eql([0, null]);
  });

  it('stops solving at a touch of the board', async () => {
    const puzzle = await make('slide-puzzle', { size: 5, seed: 'long' });
    const solving = puzzle.solve();
    await until(() => puzzle.moves > 0);
    await click(centreOf(puzzle.locate(1)));
    await solving;
    expect(puzzle.status).to.equal('playing');
  });
});
