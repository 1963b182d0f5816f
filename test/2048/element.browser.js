import { expect } from '@open-wc/testing';
import '../../dist/game-2048.js';
import { centreOf, fired, make, press, swipe } from '../support/hands.js';

describe('<game-2048>', () => {
  it('is won by a swipe', async () => {
    const game = await make('game-2048', { position: '1024 0 0/0 0 0/1024 0 0' });
    await swipe(centreOf(game.locate(6)), centreOf(game.locate(0)));
    expect(fired(game, 'complete').map(({ moves }) => moves)).to.eql([1]);
  });

  it('takes keys', async () => {
    const game = await make('game-2048', { position: '2 2 2 2/0 0 0 0' });
    game.focus();
    await press('ArrowLeft');
    expect(game.state.tiles.slice(0, 2)).to.eql([4, 4]);
  });
});
