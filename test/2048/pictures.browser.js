import { expect } from '@open-wc/testing';
import '../../dist/game-2048.js';
import { fired, inside, make, until } from '../support/hands.js';

const plain = (color) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${color}"/></svg>`)}`;

/** Whether a tile is magenta at so many parts of its width and height. */
function isMagenta(game, cell, part) {
  const canvas = [...game.shadowRoot.querySelectorAll('.stage canvas')].at(-1);
  const [box, { x, y, width }] = [canvas.getBoundingClientRect(), game.locate(cell)];
  const point = [x - box.x, y - box.y].map((start) => ((start + width * part) * canvas.width) / box.width);
  const [red, green, blue] = canvas.getContext('2d').getImageData(...point, 1, 1).data;
  return red > 220 && green < 50 && blue > 220;
}

describe('<game-2048 tile-images>', () => {
  it('shows the pictures, their order and their values, and gives them up with the attribute', async () => {
    const images = `${plain('#f0f')}, ${plain('#0ff')}`;
    const game = await make('game-2048', { position: '2 0/0 4', 'tile-images': images, 'tile-labels': '<i>Egg' });
    await until(() => isMagenta(game, 0, 0.85));
    expect([isMagenta(game, 0, 0.12), isMagenta(game, 3, 0.5)]).to.eql([false, false]);
    expect([...inside(game, '.legend').children].map(({ innerText }) => innerText.trim())).to.eql(['<i>Egg', '4']);
    game.numbers = false;
    await until(() => isMagenta(game, 0, 0.12));
    game.tileImages = null;
    await until(() => !isMagenta(game, 0, 0.85) && !inside(game, '.legend'));
  });

  it('reports a picture that fails once, and plays on', async () => {
    const game = await make('game-2048', { position: '2 2/0 0' });
    game.tileImages = ['/nowhere.png', plain('#f0f')];
    await game.ready;
    game.restart();
    await game.ready;
    expect(fired(game, 'error').map(({ code, message }) => [code, message.includes('nowhere.png')])).to.eql([
      ['image', true],
    ]);
    game.move('left');
    await until(() => isMagenta(game, 0, 0.85));
  });

  it('shows in the legend the number that stands in for a failed picture', async () => {
    const game = await make('game-2048', {
      'tile-images': `/nowhere.png, , /nowhere-else.png, ${plain('#f0f')}`,
      'tile-labels': 'Tea, Cake, , Jam',
    });
    const words = [...inside(game, '.legend').children].map(({ innerText }) => innerText.trim().split(/\s+/));
    expect(words).to.eql([['2', 'Tea'], ['Cake'], ['8'], ['Jam']]);
  });
});
