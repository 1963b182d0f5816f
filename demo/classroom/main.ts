// The script of a SCORM package. It tells the learning platform how the page's puzzle goes.
import { switchWord } from '../../src/core/attributes/values.js';
import { Attempt } from './attempt.js';
import { Platform, type Values, timespan } from './platform.js';
import { Reporter } from './reporter.js';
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
}

/** Takes up the platform's game, unless this computer has a later state of it, or another one under way. */
async function resume(puzzle: Puzzle, kept?: GameRecord): Promise<void> {
  const here = puzzle.save();
  if (!kept || !here) return;
  const movedOn = kept.cursor !== here.cursor || JSON.stringify(kept.log) !== JSON.stringify(here.log);
  const isLater = kept.seed === here.seed && kept.picture === here.picture && kept.elapsed > here.elapsed && movedOn;
  // One that won't open leaves the game on show as it is.
  if (!puzzle.moves || isLater) await puzzle.load(kept).catch(() => undefined);
}

/** A preview or a review changes no result. */
function startUngraded(platform: Platform): void {
  // Moodle would otherwise take leaving for completion.
  if (/^(not attempted|)$/.test(platform.read('core.lesson_status')))
    platform.write({ 'core.lesson_status': 'browsed' });
  addEventListener('pagehide', () => platform.finish());
}

/** Reports play as it goes. Returns the latest game that has been reported, and the function that notes play. */
function reportPlay(
  puzzle: Puzzle,
  platform: Platform,
  attempt: Attempt,
  keepsGame: boolean,
): [game: string, notePlay: () => void] {
  const openedAt = performance.now();
  const status = platform.read('core.lesson_status');
  const remembered = attempt.result;
  let completed = /^(completed|passed)$/.test(status) || !!remembered?.completed;
  let best = Math.max(Number(platform.read('core.score.raw')) || 0, remembered?.best ?? 0);
  // A win that never arrived is later than any game that the platform has.
  let game =
    (remembered?.completed && !/^(completed|passed)$/.test(status) && remembered.game) || platform.read('suspend_data');
  let played = false;

  const reporter = new Reporter(platform, (): Values => {
    const record = played && keepsGame && puzzle.save();
    // A game that has grown too long leaves the last state that did fit.
    game = (record && pack(record)) || game;
    if (played) attempt.result = { best, completed, game };
    return {
      'core.lesson_location': attempt.id,
      ...(status !== 'passed' && { 'core.lesson_status': completed ? 'completed' : 'incomplete' }),
      ...((played || remembered) && { 'core.score.min': '0', 'core.score.max': '100', 'core.score.raw': String(best) }),
      ...(game && { suspend_data: game }),
      'core.session_time': timespan(performance.now() - openedAt),
      'core.exit': completed ? '' : 'suspend',
    };
  });
  const notePlay = (): void => {
    played = true;
    completed ||= puzzle.completed;
    best = Math.max(best, puzzle.completed ? 100 : Math.floor(puzzle.progress * 100));
    reporter.reportSoon();
  };
  for (const type of ['puzzle-move', 'puzzle-complete', 'puzzle-lost']) puzzle.addEventListener(type, notePlay);
  puzzle.addEventListener('puzzle-complete', () => reporter.reportWin());
  puzzle.addEventListener('puzzle-lost', () => reporter.report());
  document.addEventListener('visibilitychange', () => document.hidden && reporter.report());
  addEventListener('pagehide', () => reporter.finish());
  reporter.report();
  return [game, notePlay];
}

async function connectPuzzle(puzzle: Puzzle, platform: Platform, packageId: string): Promise<void> {
  // A room's game is the server's to keep.
  const keepsGame = switchWord(puzzle.getAttribute('persist') ?? '') !== false && !puzzle.hasAttribute('room');
  const isGraded =
    platform.read('core.credit') !== 'no-credit' && !/browse|review/.test(platform.read('core.lesson_mode'));
  const learner = platform.read('core.student_id');
  const attempt = isGraded ? new Attempt(platform, packageId, learner) : undefined;
  // Where learners can't be told apart, only the platform keeps their games.
  puzzle.setAttribute('persist', attempt && keepsGame && learner ? attempt.place : 'off');
  if (!attempt) startUngraded(platform);
  const [game, notePlay] = attempt ? reportPlay(puzzle, platform, attempt, keepsGame) : [platform.read('suspend_data')];
  // The platform's session ended when the page was left.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  await customElements.whenDefined(puzzle.localName);
  await puzzle.ready;
  if (keepsGame) await resume(puzzle, unpack(game));
  if (puzzle.moves) notePlay?.();
}

const platform = Platform.connect();
if (platform)
  void connectPuzzle(document.body.firstElementChild as Puzzle, platform, document.currentScript!.dataset.package!);
else showWhetherReported(false);
