import { expect } from '@open-wc/testing';
import '../../dist/magic-cube.js';
import { centreOf, click, fired, inside, make, press, sleep, until } from '../support/hands.js';
import { freshPlace, reload } from '../support/reload.js';

const SOLVED = 'URFDLB'.replace(/./g, (face) => face.repeat(9));
const tapOn = async (cube, selector) => {
  await until(() => inside(cube, selector));
  await click(centreOf(inside(cube, selector).getBoundingClientRect()));
};
const use = (cube, name) => tapOn(cube, `[data-control="${name}"]`);
const verdict = (cube) => inside(cube, '.verdict-of-editor').textContent;

async function paint(cube, colour, facelet) {
  await tapOn(cube, `.palette :nth-child(${'URFDLB'.indexOf(colour) + 1})`);
  await tapOn(cube, `[data-facelet="${facelet}"]`);
}

describe('the edit control', () => {
  it('says what is wrong with an impossible cube', async () => {
    const cube = await make('magic-cube', { scramble: 'none', controls: 'edit' });
    const solveSays = async (words) => {
      await use(cube, 'showSolution');
      await until(() => words.test(verdict(cube)));
    };
    await use(cube, 'edit');
    await solveSays(/solved already/);
    await paint(cube, 'F', 7);
    await solveSays(/too much green and too little white/);
    expect([...cube.shadowRoot.querySelectorAll('[aria-invalid]')].map((one) => +one.dataset.facelet)).to.eql([7, 19]);
    await paint(cube, 'U', 19);
    await solveSays(/edge is flipped/);
    await paint(cube, 'F', 19);
    await paint(cube, 'U', 21);
    await solveSays(/marked piece/);
    expect(inside(cube, '[aria-invalid]')).not.to.equal(null);
    await use(cube, 'clear');
    await solveSays(/without a colour: 48/);
  });

  it('shows a solution from the front, and says how to hold the real cube', async () => {
    const cube = await make('magic-cube', { scramble: 'x R', controls: 'edit' });
    cube.focus();
    await press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    for (const name of ['edit', 'showSolution']) await use(cube, name);
    await until(() => inside(cube, '[part~=hold]'));
    expect(inside(cube, '[part~=hold]').textContent).to.include('green centre on top and the yellow centre facing you');
    expect([4, 13, 22].every((facelet) => cube.locate(facelet))).to.equal(true);
  });

  it('takes back a Clear, also after a reload, and keeps Clear away from the main button', async () => {
    const attributes = { scramble: 'R U', controls: 'edit', persist: freshPlace() };
    const stickers = (cube) =>
      [...cube.shadowRoot.querySelectorAll('[data-facelet]')].map((one) => one.getAttribute('aria-label'));
    let cube = await make('magic-cube', attributes);
    await use(cube, 'edit');
    await paint(cube, 'F', 0);
    const painted = stickers(cube);
    const [clear, main] = ['clear', 'showSolution'].map((name) =>
      inside(cube, `[data-control=${name}]`).getBoundingClientRect(),
    );
    expect(main.left - clear.right).to.be.above(44);
    await use(cube, 'clear');
    expect(stickers(cube)).not.to.eql(painted);
    cube = await reload(cube, attributes);
    await use(cube, 'edit');
    await use(cube, 'undo');
    expect(stickers(cube)).to.eql(painted);
    await paint(cube, 'B', 1);
    cube = await reload(cube, attributes);
    await use(cube, 'edit');
    await until(() => inside(cube, '[data-facelet]'));
    expect(inside(cube, '.panel [data-control=undo]:not([aria-disabled=true], :disabled)')).to.equal(null);
  });

  it('takes a typed cube through its solution, wins nothing, and leads back to the game', async () => {
    const cube = await make('magic-cube', {
      size: 2,
      controls: 'edit',
      method: 'beginner',
      persist: `edit ${Date.now()}`,
    });
    const real = (await make('magic-cube', { size: 2, scramble: "R U F' R2" })).state;
    document.querySelector('.fixture').remove();
    cube.move('R');
    const { state } = cube;
    await use(cube, 'edit');
    await tapOn(cube, '[data-facelet="0"]');
    await press(...real.facelets.toLowerCase());
    await use(cube, 'showSolution');
    await until(() => cube.stepCount);
    await cube.ready;
    expect([cube.state, inside(cube, '.lines').textContent.includes('corner')]).to.eql([real, true]);
    expect(inside(cube, '[part~=hold]').textContent).to.match(/corner has \w+ on top, \w+ facing you/);
    cube.step = cube.stepCount;
    await cube.ready;
    expect(inside(cube, '[part~=hold]').textContent.trim()).to.equal('Your cube is solved.');
    expect(cube.state.facelets).to.match(/^(?:(.)\1{3}){6}$/);
    expect([cube.completed, fired(cube, 'complete'), (await cube.stats()).won]).to.eql([false, [], 0]);
    await use(cube, 'backToGame');
    await until(() => !cube.stepCount);
    expect([cube.state, cube.moves]).to.eql([state, 1]);
    await cube.forget({ all: true });
  });

  it('goes on with a lesson at its step on the next visit, until it is finished or the cube is painted anew', async () => {
    const attributes = { size: 2, scramble: "R U F' R2 U", controls: 'edit', persist: `bookmark ${Date.now()}` };
    const visit = async () => {
      document.querySelector('.fixture')?.remove();
      const cube = await make('magic-cube', attributes);
      await use(cube, 'edit');
      await until(() => inside(cube, '[data-control="showSolution"]'));
      return cube;
    };
    const offer = (cube) => inside(cube, '[data-control="showSolution"]').textContent.trim();
    const first = await visit();
    expect(offer(first)).to.equal('Solve');
    await use(first, 'showSolution');
    for (const name of ['next', 'next']) await use(first, name);
    const { state } = first;

    const second = await visit();
    expect(offer(second)).to.equal('Continue');
    await paint(second, second.state.facelets[0] === 'U' ? 'R' : 'U', 0);
    await until(() => offer(second) === 'Solve');
    await paint(second, second.state.facelets[0], 0);
    await use(second, 'showSolution');
    await until(() => second.step === 2);
    expect(second.state).to.eql(state);
    second.step = second.stepCount;
    await second.ready;

    const third = await visit();
    expect(offer(third)).to.equal('Solve');
    await third.forget({ all: true });
  });

  it('counts solving the cube in play as help, and keeps that game also with persist off and in a pause', async () => {
    const cube = await make('magic-cube', { size: 2, controls: 'edit' });
    cube.focus();
    await press('r');
    cube.pause();
    for (const name of ['edit', 'showSolution', 'backToGame']) await use(cube, name);
    await until(() => !cube.stepCount);
    expect([cube.moves, cube.save().assisted]).to.eql([1, true]);
  });
});

describe('<magic-cube inspection>', () => {
  it('starts the clock by itself after the look, and then shows hundredths', async () => {
    const cube = await make('magic-cube', { inspection: '0.6', scramble: 'R' });
    cube.focus();
    await press('x');
    expect([cube.status, inside(cube, '.inspection').textContent]).to.eql(['ready', 'Inspection: 1']);
    await until(() => cube.status === 'playing');
    await press('Shift+R');
    await until(() => /\d:\d\d\.\d\d/.test(inside(cube, '.message')?.textContent));
    expect([cube.save().format, inside(cube, '.inspection')]).to.eql([2, null]);
    expect(await cube.stats()).to.include({ ao5: null, ao12: null });
  });

  it('has a DNF for each solve that is given up after the look, with no turn', async () => {
    const cube = await make('magic-cube', { inspection: '0.1', size: 2, persist: freshPlace() });
    for (let solve = 0; solve < 5; solve++) {
      await until(() => cube.elapsed > 0);
      await use(cube, 'new');
      await cube.ready;
    }
    expect((await cube.stats()).ao5).to.equal(Infinity);
  });

  it('waits for the start button, and for the tag to be in sight', async () => {
    const unseen = await make('magic-cube', { inspection: '0.1', style: 'position:fixed;top:200vh' });
    const cube = await make('magic-cube', { inspection: '0.3', start: 'button' });
    await sleep(450);
    expect([unseen.status, cube.locate(0)]).to.eql(['ready', null]);
    cube.begin();
    await cube.ready;
    expect([cube.status, !!cube.locate(0)]).to.eql(['ready', true]);
    await until(() => cube.status === 'playing');
  });

  it('stands, with the cube hidden, behind the scores and the editor', async () => {
    const cube = await make('magic-cube', { inspection: '15', controls: 'scores edit' });
    for (const status of ['ready', 'playing']) {
      for (const name of ['scores', 'edit']) {
        await use(cube, name);
        await until(() => cube.status === 'paused');
        expect(cube.locate(8)).to.equal(null);
        if (name === 'edit') expect(inside(cube, '[data-facelet="0"]').getAttribute('aria-label')).to.match(/grey/);
        await press('Escape');
        await until(() => cube.status === status);
      }
      cube.focus();
      await press('r');
    }
  });

  it('comes back hidden after a reload, and runs from the moment that it is shown', async () => {
    const attributes = { inspection: '15', persist: freshPlace() };
    let cube = await make('magic-cube', attributes);
    cube.focus();
    await press('r');
    cube = await reload(cube, attributes);
    expect([cube.moves, cube.status, cube.locate(8)]).to.eql([1, 'paused', null]);
    await use(cube, 'resume');
    await until(() => cube.status === 'playing');
  });

  it('shows the last times and the ao5 at a win, without a second go, and deals again on Space', async () => {
    const cube = await make('magic-cube', { inspection: '15', 'key-layout': 'speed', persist: freshPlace() });
    const attempt = async (scramble, ...keys) => {
      await Object.assign(cube, { scramble }).ready;
      cube.focus();
      await press(...keys);
    };
    const shown = () => [...cube.shadowRoot.querySelectorAll('[part~=times] li')].map((one) => one.textContent.trim());
    await attempt('R2', 'j');
    for (const [scramble, key] of Object.entries({ R: 'k', U: 'f', F: 'g', D: 'l' })) await attempt(scramble, key);
    await until(() => shown().length === 6);
    expect(shown().join()).to.match(/^DNF(,0:00\.\d\d){4},Average of 5 0:00\.\d\d$/);
    const times = fired(cube, 'complete').map(({ elapsed }) => elapsed);
    const average = Math.round(times.reduce((sum, time) => sum + time) / 4);
    expect(await cube.stats()).to.include({ best: Math.min(...times), average });
    const before = shown();
    await press('Space');
    await until(() => cube.status === 'ready');
    await press('l');
    await until(() => /second go/.test(inside(cube, '[part~=times]')?.textContent));
    expect(shown()).to.eql(before);
    await attempt('L2', 'j');
    await attempt('B2', 'j');
    expect((await cube.stats()).ao5).to.be.below(Infinity);
    await attempt('F2', 'j');
    expect((await cube.stats()).ao5).to.equal(Infinity);
  });
});

describe('<magic-cube>, for a cube in the hand', () => {
  it('gives its scramble as no assistance', async () => {
    const cube = await make('magic-cube', { size: 2 });
    const other = await make('magic-cube', { size: 2, scramble: await cube.scrambleText() });
    expect([other.state, cube.save().assisted]).to.eql([cube.state, false]);
  });

  it('deals anew for another mask only where that is the goal', async () => {
    const cube = await make('magic-cube', { mask: 'f2l', scramble: 'none' });
    const movesAfter = async (changes) => {
      cube.move('R');
      await Object.assign(cube, changes).ready;
      return cube.moves;
    };
    expect([
      await movesAfter({ mask: 'oll' }),
      await movesAfter({ goal: 'mask' }),
      await movesAfter({ mask: 'cross' }),
    ]).to.eql([1, 0, 0]);
    expect([cube.save().options.mask, cube.state.facelets]).to.eql(['cross', SOLVED]);
  });
});
