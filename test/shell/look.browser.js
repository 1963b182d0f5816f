import { expect } from '@open-wc/testing';
import { Theme } from '../../dist/lib/shell/stage/theme.js';
import '../support/all-tags.js';
import { announced, centreOf, click, fired, inside, make, pixelAt, until, useControl } from '../support/hands.js';
import { PUZZLES, TAGS, THEMES, TWO_FROM_SOLVED } from '../support/puzzles.js';

const channels = (color) =>
  color
    .match(/[\d.]+/g)
    .slice(0, 3)
    .map(Number);

function contrast(...colors) {
  const linear = (value) => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (color) =>
    color.slice(0, 3).reduce((sum, value, index) => sum + linear(value) * [0.2126, 0.7152, 0.0722][index], 0.05);
  const [dark, light] = colors.map(luminance).sort((a, b) => a - b);
  return light / dark;
}

function colorOf(puzzle, name) {
  const sample = inside(puzzle, '.frame').appendChild(document.createElement('u'));
  sample.style.color = `var(--p-${name})`;
  return channels(getComputedStyle(sample).color);
}

describe('themes', () => {
  it('mark a selection in a colour that stands out from the table and the tray', async () => {
    const luminance = (color) =>
      color
        .match(/[\d.]+/g)
        .slice(0, 3)
        .reduce((sum, part, index) => sum + (part / 255) ** 2.2 * [0.2126, 0.7152, 0.0722][index], 0.05);
    for (const name of ['light', 'dark', 'zen', 'aluminum']) {
      const theme = new Theme(inside(await make('jigsaw-board', { theme: name }), '.probes'));
      for (const ground of ['board', 'cell']) {
        const pair = [theme.accentOn(ground), theme.color(ground)].map(luminance);
        expect(Math.max(...pair) / Math.min(...pair), `${name} ${ground}`).to.be.above(3);
      }
    }
  });

  for (const theme of THEMES) {
    it(`${theme} has AA contrast, also on its grain`, async () => {
      const puzzle = await make('slide-puzzle', { theme });
      const pairs = [
        ['text', 'background'],
        ['muted', 'background'],
        ['text', 'panel'],
        ['muted', 'panel'],
        ['accent-text', 'accent'],
        ['tile-text', 'tile'],
        ['accent', 'background'],
      ];
      for (const pair of pairs)
        expect(contrast(...pair.map((name) => colorOf(puzzle, name))), pair.join(' on ')).to.be.at.least(4.5);

      const backdrop = inside(puzzle, '.backdrop');
      expect(backdrop.width > 0).to.equal(['zen', 'aluminum'].includes(theme));
      if (!backdrop.width) return;
      const context = new OffscreenCanvas(1, 300).getContext('2d');
      context.fillStyle = `rgb(${colorOf(puzzle, 'background')})`;
      context.fillRect(0, 0, 1, 300);
      context.drawImage(backdrop, -30, 0);
      const muted = colorOf(puzzle, 'muted');
      const contrasts = Array.from({ length: 300 }, (_, y) =>
        contrast(muted, [...context.getImageData(0, y, 1, 1).data]),
      );
      expect(Math.min(...contrasts))
        .to.be.at.least(4.5)
        .and.below(Math.max(...contrasts) - 0.5);
    });
  }

  it("follows the page's colour scheme and custom properties onto the canvas, also later", async () => {
    const puzzle = await make('game-2048', { position: '2 0/0 0' });
    const emptyCell = () => pixelAt(puzzle, centreOf(puzzle.locate(3)));
    await until(() => emptyCell()[0] > 150);
    puzzle.parentElement.style.colorScheme = 'dark';
    await until(() => emptyCell()[0] < 80);
    puzzle.parentElement.style.setProperty('--puzzle-cell', 'rgb(255 0 255)');
    await until(() => emptyCell().join() === '255,0,255,255');
  });

  for (const tag of TAGS) {
    it(`${tag} fits the box that it is given`, async () => {
      const sizeIn = async (style, around = '') => {
        const puzzle = await make(tag, { style });
        puzzle.parentElement.style.cssText = around;
        await puzzle.ready;
        const frame = inside(puzzle, '[part=frame]');
        expect([frame.offsetWidth, frame.offsetHeight]).to.eql([puzzle.offsetWidth, puzzle.offsetHeight]);
        await new Promise(requestAnimationFrame);
        expect(inside(puzzle, '.stage canvas').offsetWidth).to.be.within(100, frame.offsetWidth);
        return [frame.offsetWidth, frame.offsetHeight];
      };
      expect(await sizeIn('width:900px;height:300px')).to.eql([900, 300]);
      expect(await sizeIn('width:600px;aspect-ratio:2')).to.eql([600, 300]);
      expect((await sizeIn('', 'width:fit-content'))[0]).to.be.at.least(448);
      expect((await sizeIn('', 'display:flex;width:300px'))[0]).to.equal(300);
    });
  }
});

describe('text', () => {
  for (const tag of TAGS) {
    it(`${tag} speaks the nearest language, and follows a change`, async () => {
      const puzzle = await make(tag);
      const heard = [];
      for (const lang of ['en', 'es-MX', 'zh-Hans', 'de_DE', 'fr', 'ar']) {
        puzzle.parentElement.lang = lang;
        await Promise.resolve();
        await puzzle.ready;
        PUZZLES[tag].step(puzzle);
        heard.push([
          inside(puzzle, '[data-control=undo]').ariaLabel,
          inside(puzzle, '#keys').textContent,
          await announced(puzzle),
        ]);
      }
      for (const part of [0, 1]) expect(new Set(heard.map((texts) => texts[part])).size).to.equal(6);
      expect(heard.flat().join()).not.to.match(/[{}]/);
    });
  }

  it('counts in plurals and local numbers, and never mirrors the board', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, lang: 'ar-EG', dir: 'rtl' });
    const said = [];
    for (let move = 0; move < 3; move++) said.push((puzzle.move(5), await announced(puzzle)));
    expect(said.map((text) => text.match(/حركة واحدة|حركتان|٣ حركات/)?.[0])).to.eql([
      'حركة واحدة',
      'حركتان',
      '٣ حركات',
    ]);
    expect(puzzle.locate(1).x).to.be.below(puzzle.locate(3).x);
  });

  it('rewords by `strings`, as text', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, lang: 'not a language' });
    puzzle.strings = { won: '<img src=x>', moveCount: { one: 'a slide', other: '{count} slides' }, playAgain: 7 };
    [5, 8].forEach((tile) => puzzle.move(tile));
    await puzzle.ready;
    expect(inside(puzzle, '[part=message]').textContent)
      .to.contain('<img src=x>')
      .and.contain('2 slides')
      .and.contain('Play again');
    expect(inside(puzzle, 'img')).to.equal(null);
  });
});

describe('sound', () => {
  const real = {
    start: OscillatorNode.prototype.start,
    play: HTMLMediaElement.prototype.play,
    pause: HTMLMediaElement.prototype.pause,
  };
  let [tones, music] = [0, false];
  beforeEach(() => {
    [tones, music] = [0, false];
    OscillatorNode.prototype.start = function (...args) {
      tones++;
      real.start.apply(this, args);
    };
    Object.assign(HTMLMediaElement.prototype, { play: async () => void (music = true), pause: () => (music = false) });
  });
  afterEach(() => {
    OscillatorNode.prototype.start = real.start;
    Object.assign(HTMLMediaElement.prototype, { play: real.play, pause: real.pause });
  });

  it('is silent until the player acts, and once muted', async () => {
    const silence = `data:audio/wav;base64,${btoa('RIFF&\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\b\0data\x02\0\0\0\x80\x80')}`;
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, sound: '', music: silence });
    puzzle.move(2);
    expect([tones, music]).to.eql([0, false]);
    await click(centreOf(puzzle.locate(2)));
    expect([tones, music]).to.eql([1, true]);
    await useControl(puzzle, 'sound');
    await click(centreOf(puzzle.locate(5)));
    expect([tones, music, puzzle.moves]).to.eql([1, false, 3]);
  });

  it('names music that does not load', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, music: '/missing.mp3' });
    await click(centreOf(puzzle.locate(5)));
    expect((await until(() => fired(puzzle, 'error')[0])).message).to.contain('missing.mp3');
  });
});
