import { expect } from '@open-wc/testing';
import { addDays, today } from '../../dist/lib/core/util/days.js';
import { loadGallery } from '../../dist/lib/shell/pictures/gallery-list.js';
import '../support/all-tags.js';
import { centreOf, click, fired, inside, make, picture, sleep, until, useControl } from '../support/hands.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED } from '../support/puzzles.js';

const PICTURES = ['plain.jpg', 'tiny.png', 'web.webp'].map(picture);
const listOf = (...parts) => URL.createObjectURL(new Blob(parts));
const gallery = listOf(
  JSON.stringify(PICTURES.map((path, index) => ({ image: origin + path, caption: `<b>${index}` }))),
);
const freshPlace = () => `series ${Math.random()}`;
const win = (puzzle) => [5, 8].forEach((tile) => puzzle.move(tile));
const shownPicture = (puzzle) => new URL(puzzle.save().picture).pathname;
const clickOn = async (puzzle, selector) => {
  await click(centreOf((await until(() => inside(puzzle, selector))).getBoundingClientRect()));
  await puzzle.ready;
};

describe('a series', () => {
  it('has an archive from its first day to today, which opens a day and marks it once won', async () => {
    const since = addDays(today(), -1);
    const puzzle = await make('slide-puzzle', { seed: 'daily', since, date: since, position: TWO_FROM_SOLVED });
    win(puzzle);
    expect(fired(puzzle, 'complete')[0].date).to.equal(since);
    await useControl(puzzle, 'archive');
    const days = await until(() => inside(puzzle, '.calendar'));
    expect([...days.querySelectorAll('button:enabled')].map(({ dataset }) => dataset.date)).to.eql(
      [since, today()].filter((day) => day.slice(0, 7) === since.slice(0, 7)),
    );
    expect(inside(puzzle, `[data-date="${since}"]`).getAttribute('aria-label')).to.contain('Solved');
    expect(await puzzle.stats()).to.include({ won: 1, streak: 0 });
  });

  it('tells a reader who comes too early when it begins', async () => {
    const later = listOf(
      JSON.stringify(['2096-12-02', '2096-12-01'].map((date) => ({ image: origin + PICTURES[0], date }))),
    );
    const puzzle = await make('slide-puzzle', { seed: 'daily', gallery: later });
    expect(inside(puzzle, '[part~=error]').textContent.trim()).to.equal(
      'The first puzzle comes on Saturday, December 1, 2096.',
    );
    expect(fired(puzzle, 'error')).to.eql([
      {
        code: 'image',
        message: `The gallery has no picture for ${today()} or an earlier day, and none without a date.`,
      },
    ]);
  });

  it("takes the gallery's pictures in turn where the day's own is missing, and tells only the author", async () => {
    const attributes = {
      seed: 'daily',
      since: '2026-01-01',
      date: '2026-01-05',
      image: picture('{date}.jpg'),
      gallery,
    };
    const puzzle = await make('jigsaw-board', attributes);
    expect([shownPicture(puzzle), inside(puzzle, '[role=alert]')]).to.eql([PICTURES[1], null]);
    expect(fired(puzzle, 'error')[0].message).to.contain('2026-01-05.jpg');
  });

  it("shares the result in the author's words", async () => {
    const puzzle = await make('slide-puzzle', {
      ...{ seed: 'daily', position: TWO_FROM_SOLVED, controls: '+share', heading: 'Tiles' },
      'share-text': '{heading} in {moves}, {streak} in a row {other}',
      'share-url': 'https://example.com/games',
    });
    const shared = [];
    navigator.share = async (data) => shared.push(data);
    win(puzzle);
    await useControl(puzzle, 'share');
    await until(() => shared.length);
    delete navigator.share;
    expect(shared[0].text).to.equal('Tiles in 2, 1 in a row {other}');
    expect(shared[0].url).to.match(/^https:\/\/example.com\/games.puzzle=eyJ/);
  });
});

describe('a gallery', () => {
  it('keeps a game for each picture, and leads to the next after a win', async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), gallery, position: TWO_FROM_SOLVED, pick: 3 });
    expect(inside(puzzle, '[part=caption]').textContent.trim()).to.equal('<b>2');
    puzzle.move(5);
    await useControl(puzzle, 'gallery');
    await clickOn(puzzle, '.picture:nth-child(2)');
    expect([shownPicture(puzzle), puzzle.moves]).to.eql([PICTURES[1], 0]);
    win(puzzle);
    await useControl(puzzle, 'nextPicture');
    expect([shownPicture(puzzle), puzzle.moves, fired(puzzle, 'ready').at(-1).pick]).to.eql([PICTURES[2], 1, 3]);
  });

  it('of 500 fetches only the thumbnails in sight', async () => {
    const puzzle = await make('slide-puzzle');
    puzzle.gallery = Array.from({ length: 500 }, (_, index) => `${PICTURES[1]}?${index}`);
    await puzzle.ready;
    await useControl(puzzle, 'gallery');
    await until(() => inside(puzzle, '.picture img[src]'));
    const count = (selector) => puzzle.shadowRoot.querySelectorAll(selector).length;
    expect([count('.picture'), count('.picture img[src]') < 20]).to.eql([500, true]);
  });

  it("passes over a spreadsheet's empty rows with a warning, and reads no-break spaces as spaces", async () => {
    const warnings = [];
    const rows = `[\u00a0{"image": "${origin}/a\u00a0b.jpg"}, {"Image": " ", "date": "2027-03-01"}, ""]`;
    const list = await loadGallery(listOf(rows), { isSeries: true, warn: (message) => warnings.push(message) });
    expect(list.map(({ image }) => image)).to.eql([`${origin}/a%C2%A0b.jpg`]);
    expect(warnings.join()).to.match(/empty image, which are passed over: 2, 3/);
  });

  it('reads a date that could mean two days in the order that its other dates show', async () => {
    const daysOf = (...dates) =>
      loadGallery(
        dates.map((date) => ({ image: 'a.jpg', ' Date': date })),
        { isSeries: true },
      ).then(
        (list) => list.map(({ date }) => date).join(' '),
        ({ message }) => message,
      );
    expect(await daysOf('05/01/2027', '25/12/2026', '2027-03-04', '6 Jan 2027')).to.equal(
      '2027-01-05 2026-12-25 2027-03-04 2027-01-06',
    );
    expect(await daysOf('05/01/2027', '12/25/2026')).to.equal('2027-05-01 2026-12-25');
    expect(await daysOf('25/12/2026', '12/26/2026')).to.equal('2026-12-25 2026-12-26');
    expect(await daysOf('25/12/2026', '12/26/2026', '05/01/2027')).to.match(/entry 3.*could mean/);
    expect(await daysOf('05/01/2027', '2026-12-25')).to.match(/entry 1.*could mean/);
  });

  it('reads a list in UTF-8, and names another encoding or a bad entry', async () => {
    const text = `[\r\n"${origin}/Café au lait.jpg"\r\n]`;
    const codes = [...text].map((letter) => letter.charCodeAt(0));
    for (const saved of [text, `\ufeff${text}`])
      expect((await loadGallery(listOf(saved)))[0].image).to.equal(`${origin}/Caf%C3%A9%20au%20lait.jpg`);
    for (const [list, cause] of [
      [listOf(Uint16Array.from([0xfeff, ...codes])), /UTF-8/],
      [listOf(Uint8Array.from(codes)), /UTF-8/],
      [listOf('["a.jpg"\n"b.jpg"]'), /not JSON. Line 2.*comma expected/],
      [listOf('[{"image": "a.jpg",\n"image": "b.jpg"}]'), /Line 2 gives "image" a second time/],
      [[{ image: 'a.jpg', Image: 'b.jpg' }], /entry 1. It has "image" twice/],
      [listOf('["https://example.org/photos\\new.jpg"]'), /backslash/],
      [[{ src: 'a.jpg' }], /no use for "src"/],
      [listOf('<!doctype html>'), /web page/],
      [[], /one or more/],
      [['a.jpg', { alt: 'None' }], /entry 2. Its image/],
      [[{ image: 'a.jpg', date: '1/2/2026' }], /entry 1. Its date.*2026-02-01 or 2026-01-02/],
    ])
      expect(await loadGallery(list, { isSeries: true }).catch(({ message }) => message)).to.match(cause);
  });
});

describe('the screens round a game', () => {
  it("offer the author's choices at the start, and Continue where a game waits", async () => {
    const puzzle = await make('slide-puzzle', { persist: freshPlace(), choices: '3 5x4', start: 'button' });
    await useControl(puzzle, 'start');
    PUZZLES['slide-puzzle'].step(puzzle);
    await useControl(puzzle, 'difficulty');
    await useControl(puzzle, '"5x4"');
    expect(puzzle.state).to.include({ columns: 5, rows: 4 });
    await useControl(puzzle, 'choice-3');
    expect(inside(puzzle, '[data-control=start]').textContent).to.contain('Continue');
  });

  for (const tag of TAGS) {
    it(`${tag}: progress is 1 only at the win`, async () => {
      const puzzle = await make(tag, PUZZLES[tag].nearWin);
      expect(puzzle.progress).to.be.within(0, 0.999);
      await puzzle.solve();
      expect([puzzle.progress, fired(puzzle, 'change').at(-1).progress]).to.eql([1, 1]);
    });
  }

  it("show the cube's colours before the start", async () => {
    const puzzle = await make('magic-cube', { start: 'button' });
    expect(puzzle.shadowRoot.querySelectorAll('.art g > rect')).to.have.length(30);
  });

  it('start afresh for the next visitor of a kiosk, once', async () => {
    const puzzle = await make('game-2048', { persist: freshPlace(), 'idle-reset': '1' });
    PUZZLES['game-2048'].step(puzzle);
    await until(() => !puzzle.moves);
    await sleep(1300);
    expect(fired(puzzle, 'ready')).to.have.length(2);
  });

  it("leave the board its room beside a form in the won slot, and put no button ahead of the form's", async () => {
    const form = `<form slot="won">${'<p><input></p>'.repeat(8)}</form>`;
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, style: 'width:358px' }, form);
    win(puzzle);
    await puzzle.ready;
    expect(inside(puzzle, '[part=board]').offsetHeight).to.be.above(190);
    expect(inside(puzzle, '[data-control=playAgain]').className).to.equal('plain');
    const verdict = await until(() => inside(puzzle, '.verdict.goes-on'));
    verdict.scrollTop = verdict.scrollHeight;
    await until(() => !inside(puzzle, '.goes-on'));
  });

  it('let the reader try a picture again, and do so when the connection is back', async () => {
    const puzzle = await make('slide-puzzle', { image: picture('missing.png') });
    await useControl(puzzle, 'retry');
    dispatchEvent(new Event('online'));
    await puzzle.ready;
    expect(fired(puzzle, 'error').map(({ code }) => code)).to.eql(['image', 'image', 'image']);
  });
});
