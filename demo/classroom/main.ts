// The script of a SCORM package. It tells the learning platform how the page's puzzle goes.
import { Platform, timespan } from './platform.js';
import { type GameRecord, pack, unpack } from './suspend-data.js';
import { showWhetherReported } from './warning.js';

/** The little of a puzzle tag that is used here. */
interface Puzzle extends HTMLElement {
  readonly ready: Promise<void>;
  readonly moves: number;
  readonly progress: number;
  readonly completed: boolean;
  save(): GameRecord | null;
  load(record: GameRecord): Promise<void>;
  newGame(): void;
}

/** Browsers may block a report from a page that is closing, so play is reported as it goes. */
const REPORT_EVERY = 5000;

/** Takes up the platform's game, unless this computer has a later state of it, or another one under way. */
async function resume(puzzle: Puzzle, kept?: GameRecord): Promise<void> {
  const here = puzzle.save();
  if (!kept || !here) return;
  const movedOn = kept.cursor !== here.cursor || JSON.stringify(kept.log) !== JSON.stringify(here.log);
  const isLater = kept.seed === here.seed && kept.picture === here.picture && kept.elapsed > here.elapsed && movedOn;
  // One that won't open leaves the game on show as it is.
  if (!puzzle.moves || isLater) await puzzle.load(kept).catch(() => undefined);
}

async function attend(puzzle: Puzzle, platform: Platform, keeps: boolean): Promise<void> {
  const openedAt = performance.now();
  const counts =
    platform.read('core.credit') !== 'no-credit' && !/browse|review/.test(platform.read('core.lesson_mode'));
  const status = platform.read('core.lesson_status');
  let completed = /^(completed|passed)$/.test(status);
  let best = Number(platform.read('core.score.raw')) || 0;
  let played = false;
  let timer: number | undefined;

  function results(): Record<string, string> {
    const record = played && keeps && puzzle.save();
    // A game that has grown too long leaves the last state that did fit.
    const suspended = record && pack(record);
    return {
      ...(status !== 'passed' && { 'core.lesson_status': completed ? 'completed' : 'incomplete' }),
      ...(played && { 'core.score.min': '0', 'core.score.max': '100', 'core.score.raw': String(best) }),
      ...(suspended && { suspend_data: suspended }),
    };
  }

  function report(): void {
    clearTimeout(timer);
    timer = undefined;
    const visit = {
      'core.session_time': timespan(performance.now() - openedAt),
      'core.exit': completed ? '' : 'suspend',
    };
    const reported = platform.write({ ...(counts && results()), ...visit });
    showWhetherReported(reported);
    if (!reported) reportSoon();
  }

  function reportSoon(): void {
    timer ??= setTimeout(report, REPORT_EVERY);
  }

  function notePlay(): void {
    played = true;
    completed ||= puzzle.completed;
    best = Math.max(best, puzzle.completed ? 100 : Math.floor(puzzle.progress * 100));
    reportSoon();
  }

  const isNewAttempt = platform.read('core.entry') === 'ab-initio';
  const kept = keeps ? unpack(platform.read('suspend_data')) : undefined;
  report();
  document.addEventListener('visibilitychange', () => document.hidden && report());
  addEventListener('pagehide', () => {
    report();
    platform.finish();
  });
  // The platform's session ended when the page was left.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  puzzle.addEventListener('puzzle-move', notePlay);
  for (const type of ['puzzle-complete', 'puzzle-lost']) {
    puzzle.addEventListener(type, () => {
      notePlay();
      report();
    });
  }

  await customElements.whenDefined(puzzle.localName);
  await puzzle.ready;
  await resume(puzzle, kept);
  // A win that this computer remembers belongs to an earlier attempt, or else was never heard of.
  if (keeps && puzzle.completed && !completed && isNewAttempt) puzzle.newGame();
  else if (puzzle.moves) notePlay();
}

const puzzle = document.body.firstElementChild as Puzzle;
const platform = Platform.connect();
if (platform) {
  // A room's game is the server's to keep.
  const keeps = !/^(off|no|none|false|0)$/i.test(puzzle.getAttribute('persist') ?? '') && !puzzle.hasAttribute('room');
  const learner = platform.read('core.student_id');
  // School computers are shared. Where learners can't be told apart, only the platform keeps their games.
  const place = `${document.currentScript!.dataset.package} ${encodeURIComponent(learner)}`;
  puzzle.setAttribute('persist', keeps && learner ? place : 'off');
  void attend(puzzle, platform, keeps);
} else {
  showWhetherReported(false);
}
