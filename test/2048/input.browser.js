import { expect } from '@open-wc/testing';
import '../../dist/game-2048.js';
import {
  announced,
  centreOf,
  click,
  drag,
  fired,
  inside,
  make,
  mount,
  press,
  swipe,
  tap,
  useControl,
} from '../support/hands.js';
import { centre, gridText } from '../support/tile-eyes.js';

const ONE_FROM_WON = '1024 0 0/0 0 0/1024 0 0';
const played = (game) => game.save().log;

describe('<game-2048> input', () => {
  it('is won by a swipe that leaves the page still', async () => {
    mount().style.height = '3000px';
    const game = await make('game-2048', { position: ONE_FROM_WON });
    await swipe(centre(game, 6), centre(game, 0));
    expect([fired(game, 'complete').map(({ moves }) => moves), scrollY]).to.eql([[1], 0]);
  });

  it('makes one move of each drag, however long', async () => {
    const game = await make('game-2048', { position: '0 0 0/0 2 0/0 0 0', seed: 'a' });
    for (const [from, to] of [
      [3, 5],
      [1, 7],
      [5, 3],
      [7, 1],
    ])
      await drag(centre(game, from), centre(game, to));
    expect(played(game)).to.eql(['right', 'down', 'left', 'up']);
  });

  it('drops no key during an animation', async () => {
    const game = await make('game-2048', { size: 6, seed: 'a' });
    const scripted = await make('game-2048', { size: 6, seed: 'a' });
    game.focus();
    await press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'a', 's', 'd', 'w');
    for (const way of 'left down right up left down right up'.split(' ')) scripted.move(way);
    expect([game.moves, game.state]).to.eql([8, scripted.state]);
  });

  it('tells a screen reader what merged, what came and what could not move', async () => {
    const game = await make('game-2048', { position: '2 2 4 4/8 16 32 64', 'tile-labels': 'Egg, Chick' });
    game.focus();
    await press('ArrowUp');
    expect(await announced(game)).to.equal('Nothing can move up.');
    await press('ArrowLeft');
    const [third, fourth] = game.state.tiles.slice(2, 4).map((tile) => ({ 0: 'empty', 2: 'Egg', 4: 'Chick' })[tile]);
    const added = third === 'empty' ? `${fourth} at row 1, column 4` : `${third} at row 1, column 3`;
    expect(await announced(game)).to.equal(`Moved left. Merged into 8, Chick. Score 12. New ${added}. 1 move`);
    expect(await gridText(game)).to.equal(`Chick 8 ${third} ${fourth}/8 16 32 64`);
  });

  it('is won by single taps with the default controls', async () => {
    const game = await make('game-2048', { position: ONE_FROM_WON });
    expect(inside(game, '[part=arrows]')).to.equal(null);
    await tap(centre(game, 4));
    const arrow = inside(game, '[aria-label="Move up"]').getBoundingClientRect();
    expect([game.moves, arrow.width, arrow.y < game.locate(1).y]).to.eql([0, 44, true]);
    await tap(centreOf(arrow));
    expect([game.status, inside(game, '[part=arrows]')]).to.eql(['won', null]);
  });

  it('only takes the focus on a click, and puts the arrows away at a key', async () => {
    const game = await make('game-2048', { position: ONE_FROM_WON });
    await click(centre(game, 0));
    await press('ArrowRight');
    expect([played(game), inside(game, '[part=arrows]')]).to.eql([['right'], null]);
  });

  it('has a row of arrows that fits 280 px', async () => {
    const game = await make('game-2048', {
      position: '0 0 0/0 2 0/0 0 0',
      seed: 'a',
      controls: '+arrows',
      style: 'width:280px',
    });
    const ways = ['right', 'down', 'left', 'up'];
    for (const way of ways) {
      const { width, height, right } = inside(game, `[data-control=${way}]`).getBoundingClientRect();
      expect(Math.min(width, height) >= 44 && right <= game.getBoundingClientRect().right, way).to.equal(true);
      await useControl(game, way);
    }
    expect([played(game), game.save().assisted]).to.eql([ways, false]);
  });

  it('plays on after a win, and undoes out of a stuck board', async () => {
    const game = await make('game-2048', { position: '16 16/64 128', target: 32 });
    game.focus();
    await press('ArrowLeft');
    await useControl(game, 'keepPlaying');
    expect([game.status, game.completed, fired(game, 'lost')[0].reason]).to.eql(['lost', true, 'stuck']);

    const stuck = await make('game-2048', { position: '16 16/64 128' });
    stuck.focus();
    await press('ArrowLeft');
    expect([stuck.status, stuck.score]).to.eql(['lost', 32]);
    await press('Control+z');
    expect([stuck.status, stuck.score, stuck.best]).to.eql(['playing', 0, 32]);
  });
});
