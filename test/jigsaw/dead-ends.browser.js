import { expect } from '@open-wc/testing';
import { click, inside, until, useControl } from '../support/hands.js';
import { at, finish, ids, jigsaw, put, rotationOf } from './table.js';

const noteOf = (board) => inside(board, '.loose-end')?.textContent.trim() ?? '';

function buildUpsideDown(board) {
  const { width, height, pieces } = board.state;
  pieces.forEach(({ home }, piece) => board.move({ piece, x: width - home.x, y: height - home.y, rotation: 180 }));
}

describe('<jigsaw-board> with no dead ends', () => {
  for (const attributes of [{}, { snap: 'grid' }, { cut: 'hex' }, { snap: 'grid', cut: 'hex', size: '4x4' }]) {
    it(`says that a whole picture is upside down, and turns it, with ${JSON.stringify(attributes)}`, async () => {
      const board = await jigsaw({ rotation: '', ...attributes });
      buildUpsideDown(board);
      await until(() => noteOf(board).includes('not upright'));
      await useControl(board, 'upright');
      expect([board.status, noteOf(board)]).to.eql(['won', '']);
    });
  }

  it('turns a long picture that has no room to stand on end by a right click', async () => {
    const board = await jigsaw({ rotation: '', size: '30x1', image: '' });
    buildUpsideDown(board);
    expect(board.move({ pieces: [0], dx: 0, dy: 0, turn: 90 })).to.equal(false);
    await click(at(board, 3), 'right');
    expect([rotationOf(board, 3), board.status]).to.eql([0, 'won']);
  });

  it('counts swapped pieces on a full grid, and goes on counting while they are put right', async () => {
    const board = await jigsaw({ snap: 'grid', cut: 'square' });
    const cells = { 1: 2, 2: 1, 5: 6, 6: 5 };
    for (const piece of ids(board)) put(board, piece, cells[piece]);
    await until(() => noteOf(board).includes(': 4.'));
    board.move({ stow: [1] });
    put(board, 2);
    await until(() => noteOf(board).includes(': 3.'));
    board.move({ stow: [5] });
    for (const piece of [1, 6, 5]) put(board, piece);
    await until(() => !noteOf(board));
    expect(board.status).to.equal('won');
  });

  for (const attributes of [{ controls: '-edges' }, { toolbar: 'off' }, { controls: 'none', snap: 'grid' }]) {
    it(`shows the inner pieces once the border is done, with ${JSON.stringify(attributes)}`, async () => {
      const board = await jigsaw({ 'edges-only': '', ...attributes });
      const [last, ...others] = ids(board, (_, piece) => board.locate(piece));
      for (const piece of others) put(board, piece);
      expect(board.locate(5) ?? undefined).to.equal(undefined);
      put(board, last);
      expect(!!board.locate(5)).to.equal(true);
    });
  }

  it('offers the inner pieces once the border is done, where the player has the control', async () => {
    const board = await jigsaw({ 'edges-only': '' });
    for (const piece of ids(board, (_, one) => board.locate(one))) put(board, piece);
    await until(() => noteOf(board).includes('border is done'));
    await useControl(board, 'showRest');
    expect([!!board.locate(5), noteOf(board)]).to.eql([true, '']);
  });

  it('offers no download of a picture that may not be read', async () => {
    const board = await jigsaw({ image: `http://localhost:${location.port}/test/fixtures/pictures/plain.jpg` });
    finish(board);
    await board.ready;
    expect([board.status, inside(board, '[data-control=download]')]).to.eql(['won', null]);
  });

  it('saves a smaller picture where the device refuses a large canvas', async () => {
    const board = await jigsaw({ size: '2x2' });
    board.image = new OffscreenCanvas(5000, 1000).getContext('2d').canvas;
    await board.ready;
    finish(board);
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done, ...rest) {
      return this.width > 4096 ? done(null) : toBlob.call(this, done, ...rest);
    };
    const file = await board.toBlob().finally(() => (HTMLCanvasElement.prototype.toBlob = toBlob));
    const { width, height } = await createImageBitmap(file);
    expect([width, height]).to.eql([4096, 819]);
  });
});
