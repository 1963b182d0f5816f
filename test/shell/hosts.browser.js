// Pages that listen, move, rewrite and transform. A few lines stand in for each library, and do as it does.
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
  mouse,
  picture,
  pixelAt,
  press,
  sleep,
  swipe,
  until,
  useControl,
} from '../support/hands.js';
import { PUZZLES, TAGS, TWO_FROM_SOLVED } from '../support/puzzles.js';

const POINTER_EVENTS = 'pointerdown pointerup mousedown mouseup touchstart touchmove touchend click'.split(' ');
const KEY_EVENTS = ['keydown', 'keypress', 'keyup'];
const BLANK = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 2'/%3E";

let listening;
beforeEach(() => (listening = new AbortController()));
afterEach(() => listening.abort());

/** What the document hears of these events from now on. */
function overhear(types) {
  const heard = [];
  for (const type of types)
    document.addEventListener(type, ({ key }) => heard.push(key ?? type), { signal: listening.signal });
  return heard;
}

async function win(puzzle, gesture = drag, nextDrag = PUZZLES[puzzle.localName].nextDrag) {
  for (let drags = 0; drags < 6 && !puzzle.completed; drags++) await gesture(...nextDrag(puzzle));
  expect(puzzle.completed).to.equal(true);
}

describe('input that a puzzle uses', () => {
  for (const tag of TAGS) {
    for (const gesture of [drag, swipe]) {
      it(`${tag}: a ${gesture.name} reaches neither a carousel nor a link round it`, async () => {
        const puzzle = await make(tag, PUZZLES[tag].nearWin);
        mount('<a href="#followed" style="display:block"></a>').firstChild.append(puzzle);
        const heard = overhear(POINTER_EVENTS);
        await win(puzzle, gesture);
        expect([heard, location.hash]).to.eql([[], '']);
      });
    }
  }

  it("leaves to the page a press that it has no use for, and the author's own content", async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED }, '<button slot="caption">Mine</button>');
    const heard = overhear(['pointerdown', 'pointerup', 'click', 'keydown']);
    await useControl(puzzle, 'hint');
    expect(heard).to.eql([]);
    const [x, y] = centreOf(puzzle.locate(1));
    await drag([x, y], [x + 60, y]);
    await click(centreOf(puzzle.firstChild.getBoundingClientRect()));
    await press('Enter');
    const whole = ['pointerdown', 'pointerup', 'click'];
    expect(heard).to.eql([...whole, ...whole, 'Enter', 'click']);
  });

  it('keeps the keys of the board, the buttons and the menu, and no others', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, controls: 'all' });
    const heard = overhear(KEY_EVENTS);
    puzzle.focus();
    await press('ArrowUp', 'End');
    inside(puzzle, '[data-control=menu]').focus();
    await press('Space');
    await until(() => inside(puzzle, '.panel'));
    await press('ArrowDown', 'Escape');
    expect([heard, puzzle.moves, inside(puzzle, '.panel')]).to.eql([['End', 'End'], 1, null]);
  });

  it('with keys="page" comes before a slide show, but not from a slide that is put away', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, keys: 'page' });
    const heard = overhear(['keydown']);
    await press('ArrowUp');
    puzzle.parentElement.setAttribute('aria-hidden', 'true');
    await press('ArrowLeft');
    expect([heard, puzzle.moves]).to.eql([['ArrowLeft'], 1]);
  });

  it("keeps a drag of the jigsaw's lid, and the wheel that zooms", async () => {
    const board = await make('jigsaw-board', { pieces: 12, thumbnail: '' });
    const heard = overhear([...POINTER_EVENTS, 'wheel']);
    const [x, y] = centreOf((await until(() => inside(board, '.lid'))).getBoundingClientRect());
    await drag([x, y], [x - 80, y - 40]);
    const [clientX, clientY] = centreOf(board.locate('frame'));
    for (const ctrlKey of [false, true]) {
      const init = { clientX, clientY, ctrlKey, deltaY: -50, bubbles: true, composed: true, cancelable: true };
      inside(board, '.board').dispatchEvent(new WheelEvent('wheel', init));
    }
    expect(heard).to.eql(['wheel']);
  });
});

describe('a page that changes the tag', () => {
  async function frameBody() {
    const frame = mount(
      '<iframe width="1000" height="800" style="border:0;position:fixed;inset:0" srcdoc="<body style=margin:0>"></iframe>',
    ).firstChild;
    await new Promise((loaded) => (frame.onload = loaded));
    return frame.contentDocument.body;
  }

  for (const tag of TAGS) {
    it(`${tag}: is won inside an iframe that it was moved to, and comes back`, async () => {
      const puzzle = await make(tag, PUZZLES[tag].nearWin);
      const [home, size] = [puzzle.parentElement, () => [puzzle.offsetWidth, puzzle.offsetHeight]];
      const before = size();
      (await frameBody()).append(puzzle);
      await puzzle.ready;
      expect(size()).to.eql(before);
      await win(puzzle);
      await until(() => inside(puzzle, '.reward'));
      home.append(puzzle);
      expect([size(), getComputedStyle(inside(puzzle, '.reward')).outlineWidth]).to.eql([before, '0px']);
    });
  }

  it('styles every kind of tag that is first put in another document, and takes its keys and language', async () => {
    const body = await frameBody();
    const tags = ['game-2048', 'cube-diagram', 'puzzle-scores'].map((tag) => document.createElement(tag));
    const puzzle = Object.assign(tags[0], { persist: 'off', keys: 'page', position: '2 0/0 0' });
    body.append(...tags);
    await puzzle.ready;
    expect(tags.map(({ offsetWidth }) => offsetWidth)).to.eql([448, 128, 448]);
    await click([900, 100]);
    await press('ArrowRight');
    body.lang = 'de';
    await until(() => inside(puzzle, '.frame').lang === 'de');
    expect(puzzle.moves).to.equal(1);
  });

  it('keeps its game and its own attributes when a morph rewrites them all', async () => {
    const markup = { position: TWO_FROM_SOLVED, persist: 'off' };
    const puzzle = await make('slide-puzzle', markup);
    [5, 8].forEach((tile) => puzzle.move(tile));
    await sleep(100);
    for (const name of puzzle.getAttributeNames()) puzzle.removeAttribute(name);
    for (const [name, value] of Object.entries(markup)) puzzle.setAttribute(name, value);
    await puzzle.ready;
    puzzle.removeAttribute('completed');
    puzzle.setAttribute('status', 'ready');
    await null;
    expect(['status', 'moves', 'completed'].map((name) => puzzle.getAttribute(name))).to.eql(['won', '2', '']);
    expect(fired(puzzle, 'ready').length).to.equal(1);
  });
});

describe('lazy loading', () => {
  const photo = picture('plain.jpg');
  const MARKUPS = [
    ...['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'nitro-lazy-src', 'data-unheard-of-src'].map(
      (name) => `<img src="${BLANK}" data-lazyloaded="1" ${name}="${photo}">`,
    ),
    `<img src="${picture('tiny.png')}" data-lazy-src="${photo}">`,
    `<img src="${BLANK}" data-srcset="${picture('tiny.png')} 10w, ${photo} 900w">`,
    `<img src="${photo}" data-lazy="true" data-zoom-src="${picture('tiny.png')}">`,
    `<picture><source srcset="${BLANK}" data-lazy-srcset="${photo} 2x"><img src="${BLANK}"></picture>`,
    `<picture><source type="image/jxl" data-srcset="a.jxl"><source media="(max-width:1px)" data-srcset="b.jpg"><img data-lazy-src="${photo}"></picture>`,
  ];

  it("finds the picture in each plugin's markup", async () => {
    for (const markup of MARKUPS) {
      const puzzle = await make('slide-puzzle', { size: 2 }, markup);
      expect(
        fired(puzzle, 'image').map(({ src }) => src),
        markup,
      ).to.eql([location.origin + photo]);
    }
  });

  it('keeps the game when the plugin puts the address back', async () => {
    const puzzle = await make(
      'slide-puzzle',
      { position: TWO_FROM_SOLVED },
      `<img src="${BLANK}" data-lazy="${photo}">`,
    );
    puzzle.move(5);
    puzzle.firstChild.src = photo;
    delete puzzle.firstChild.dataset.lazy;
    await null;
    await puzzle.ready;
    expect([puzzle.moves, fired(puzzle, 'ready').length]).to.eql([1, 1]);
  });

  it('deals a lazy tag for print, when it turns eager, and ahead of a carousel', async () => {
    const lazy = (left) =>
      `<game-2048 loading="lazy" persist="off" style="position:absolute;left:${left}px;width:300px"></game-2048>`;
    const box = mount(
      `<div style="position:relative;overflow:auto;width:400px;height:400px">${[600, 5000, 9000].map(lazy).join('')}</div>`,
    );
    const [next, eager, printed] = box.firstChild.children;
    if ('scrollMargin' in IntersectionObserver.prototype) await next.ready;
    await sleep(100);
    expect([eager.status, printed.status]).to.eql(['loading', 'loading']);
    eager.loading = 'eager';
    await eager.ready;
    dispatchEvent(new Event('beforeprint'));
    await printed.ready;
  });

  it('puts off a later picture too while it is far away, unless a script waits for it', async () => {
    const puzzle = await make('slide-puzzle', { loading: 'lazy', image: photo });
    const shown = () => fired(puzzle, 'image').at(-1).src;
    const isFetched = (address) => performance.getEntriesByName(address).length > 0;
    puzzle.style.marginTop = '6000px';

    for (const [turn, want] of [() => puzzle.ready, () => puzzle.hint(), () => puzzle.scrollIntoView()].entries()) {
      const later = new URL(`${photo}?later=${turn}`, location).href;
      puzzle.image = later;
      await sleep(150);
      expect([isFetched(later), shown() === later]).to.eql([false, false]);
      await want();
      await until(() => shown() === later);
    }
  });

  it('follows any other rule at once, however far away it is', async () => {
    const puzzle = await make('slide-puzzle', { loading: 'lazy' }, `<img src="${photo}">`);
    puzzle.style.marginTop = '6000px';
    puzzle.firstChild.className = 'loaded';
    await null;
    puzzle.size = 5;
    await until(() => puzzle.state.rows === 5);
  });
});

describe('transforms', () => {
  const TRANSFORMS = ['rotate(100deg)', 'scale(-1, 0.8)', 'perspective(700px) rotateY(35deg) skewX(10deg)'];

  for (const [index, tag] of TAGS.entries()) {
    for (const transform of [TRANSFORMS[index % 2], TRANSFORMS[2]]) {
      it(`${tag}: is won under ${transform}`, async () => {
        const style = 'position:fixed;left:300px;top:200px;width:500px;height:500px';
        const puzzle = await make(tag, { ...PUZZLES[tag].nearWin, style });
        const matrix = new DOMMatrix(`translate(550px,450px) ${transform} translate(-550px,-450px)`);
        const onScreen = ([x, y]) => matrix.transformPoint({ x, y });
        // Where to drag is worked out without the transform.
        await win(puzzle, drag, () => {
          puzzle.style.transform = '';
          const points = PUZZLES[tag].nextDrag(puzzle).map(onScreen);
          puzzle.style.transform = transform;
          return points.map(({ x, y, w }) => [x / w, y / w]);
        });
      });
    }

    for (const [what, change] of [
      ['swells', { scale: '1.1' }],
      ['is resized', { width: '498px' }],
    ]) {
      it(`${tag}: a drag outlasts a tag that ${what} just after the press`, async () => {
        const style = 'position:fixed;left:300px;top:200px;width:500px;height:500px';
        const puzzle = await make(tag, { ...PUZZLES[tag].nearWin, style });
        await mouse('move', PUZZLES[tag].nextDrag(puzzle)[0]);
        await mouse('down');
        Object.assign(puzzle.style, change);
        await sleep(200);
        await mouse('move', PUZZLES[tag].nextDrag(puzzle)[1]);
        await mouse('up');
        expect(puzzle.moves).to.equal(1);
      });
    }

    it(`${tag}: follows its width without raising an error on the page`, async () => {
      const errors = [];
      const { onerror } = window;
      window.onerror = (message) => void errors.push(message);
      try {
        const puzzle = await make(tag);
        const [board, drawing] = ['.board', '.stage canvas'].map((selector) => inside(puzzle, selector));
        // Across the widths at which the rows round the board change, and resize it again.
        for (const width of [280, 900, 300, 600, 240, 448]) {
          puzzle.style.width = `${width}px`;
          await sleep(100);
          await until(() => drawing.clientWidth === board.clientWidth && drawing.clientHeight === board.clientHeight);
        }
      } finally {
        window.onerror = onerror;
      }
      expect(errors).to.eql([]);
    });

    it(`${tag}: is drawn finer once the page scales it up`, async () => {
      const puzzle = await make(tag, { style: 'width:300px' });
      await sleep(200);
      puzzle.parentElement.style.transform = 'scale(2)';
      const isFine = ({ width, offsetWidth }) => offsetWidth && width / offsetWidth >= 2 * devicePixelRatio;
      await until(() => [...inside(puzzle, '.konvajs-content').children].some(isFine));
    });
  }

  it('keeps a jigsaw piece that a tap has lifted while the tag swells', async () => {
    const { nearWin, nextDrag } = PUZZLES['jigsaw-board'];
    const puzzle = await make('jigsaw-board', { ...nearWin, style: 'margin:100px;width:500px;height:500px' });
    await click(nextDrag(puzzle)[0]);
    puzzle.style.scale = '1.1';
    await sleep(200);
    await click(nextDrag(puzzle)[1]);
    expect(puzzle.moves).to.equal(1);
  });

  it('locates a tile in a turned tag', async () => {
    const puzzle = await make('slide-puzzle', { position: TWO_FROM_SOLVED, style: 'rotate:45deg;margin:150px' });
    await click(centreOf(puzzle.locate(5)));
    expect(fired(puzzle, 'move').map(({ move }) => move)).to.eql([5]);
  });
});

it("keeps the board's colours from an extension that recolours inline styles", async () => {
  const [puzzle, diagram] = [await make('game-2048', { position: '4 8/16 0' }), await make('cube-diagram')];
  await sleep(400);
  const { x, y, width } = puzzle.locate(0);
  const colours = () => [
    pixelAt(puzzle, [x + width / 2, y + 20]),
    getComputedStyle(inside(diagram, '[data-facelet]')).fill,
  ];
  const before = colours();
  const rules = '[style]{color:#e6e6e6!important;background-color:#111!important;fill:#111!important}';
  for (const { shadowRoot } of [puzzle, diagram])
    shadowRoot.append(Object.assign(document.createElement('style'), { textContent: rules }));
  await sleep(300);
  expect(colours()).to.eql(before);
});
