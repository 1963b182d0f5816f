import { expect } from '@open-wc/testing';
import { centreOf, click, drag, inside, press, swipe, until, useControl } from '../support/hands.js';
import { PHONE, finish, jigsaw, put, shifted } from './table.js';

const lidOf = (board) => inside(board, '[part=thumbnail]');
const boxOf = (board) => lidOf(board).getBoundingClientRect();
const button = (board) => inside(board, '.tools [data-control=lid]');

describe('<jigsaw-board> lid', () => {
  for (const style of ['width:280px;height:450px', PHONE, 'width:740px;height:320px']) {
    it(`is one tap away, in colour, and takes neither time nor room, at ${style}`, async () => {
      const board = await jigsaw({ style, rotation: '', lang: 'de' });
      const context = new OffscreenCanvas(400, 300).getContext('2d');
      Object.assign(context, { fillStyle: 'rgb(200 0 0)' }).fillRect(0, 0, 400, 300);
      board.image = context.canvas;
      await board.ready;
      put(board, 0);
      const frame = board.locate('frame').toJSON();
      await click(centreOf(button(board).getBoundingClientRect()));
      const canvas = (await until(() => lidOf(board))).querySelector('canvas');
      expect([...canvas.getContext('2d').getImageData(20, 20, 1, 1).data]).to.eql([200, 0, 0, 255]);
      expect([board.status, board.locate('frame').toJSON()]).to.eql(['playing', frame]);
      await useControl(board, 'close');
      expect(lidOf(board)).to.equal(null);
    });
  }

  it('is moved, resized and enlarged by pointer, and stays on the board', async () => {
    const board = await jigsaw({ thumbnail: '' });
    const stage = inside(board, '.board').getBoundingClientRect();
    await drag(centreOf(boxOf(board)), [1, 1]);
    const { x, y, width } = boxOf(board);
    expect([x - stage.x, y - stage.y]).to.eql([8, 8]);
    const grip = centreOf(inside(board, '.grip').getBoundingClientRect());
    await swipe(grip, shifted(grip, 80, 60));
    expect(boxOf(board).width - width).to.be.closeTo(80, 3);
    await click(centreOf(boxOf(board)));
    expect(boxOf(board).height).to.be.closeTo(stage.height - 16, 1);
    await click(centreOf(boxOf(board)));
    expect([Math.round((boxOf(board).width - width) / 10), boxOf(board).x, board.moves]).to.eql([8, x, 0]);
  });

  it('works by keys, and keeps its place while it is put away', async () => {
    const board = await jigsaw({ thumbnail: '', tray: 'on' });
    const before = boxOf(board);
    lidOf(board).focus();
    await press('ArrowLeft', 'ArrowLeft', '+');
    const after = boxOf(board);
    expect([after.right < before.right, after.width > before.width]).to.eql([true, true]);
    await press('Escape');
    expect(lidOf(board)).to.equal(null);
    await press('l');
    expect(boxOf(board).toJSON()).to.eql(after.toJSON());
    finish(board);
    await until(() => !lidOf(board));
  });

  it('keeps a surprise, unless it is asked for', async () => {
    const offered = {};
    for (const controls of ['-preview', 'all -preview', 'undo preview', '-lid', 'lid', '-preview +lid', '-hint']) {
      const board = await jigsaw({ controls });
      offered[controls] = !!button(board);
      board.remove();
    }
    expect(Object.keys(offered).filter((controls) => offered[controls])).to.eql(['lid', '-preview +lid', '-hint']);

    const board = await jigsaw();
    await useControl(board, 'lid');
    await until(() => lidOf(board));
    board.controls = '-preview';
    await board.ready;
    expect(lidOf(board)).to.equal(null);
    board.thumbnail = true;
    await board.ready;
    // Nothing would bring it back.
    expect(lidOf(board).querySelector('button')).to.equal(null);
  });
});
