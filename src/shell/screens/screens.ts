// The screens round a game. They load on demand, and a game can be played and won without them.
import type { Match } from '../../core/game/match.js';
import type { PuzzleTypes } from '../../core/puzzle.js';
import type { SaveSummary } from '../../core/session/saves.js';
import type { Host } from '../host.js';
import { adoptStyles } from '../element/adopt-styles.js';
import { archiveStyles } from './archive.styles.js';
import { showArchive } from './archive.js';
import { sizeControls, themeControls } from './choice-lists.js';
import { celebrate } from './confetti.js';
import { endingStyles } from './ending.styles.js';
import { galleryStyles } from './gallery-picker.styles.js';
import { showGallery } from './gallery-picker.js';
import { showHelp } from './help.js';
import type { ScreenDeps } from './deps.js';
import { renderOffer } from './offer.js';
import { renderPause } from './pause.js';
import { WinDetails } from './win-details.js';
import { ScoreTable } from './score-table.js';
import { scoreStyles } from './score-table.styles.js';
import { markMoreBelow } from './scroll-cue.js';
import { share } from './share.js';
import { solveTimesStyles } from './solve-times.js';
import { startStyles } from './start.styles.js';
import { renderStart } from './start.js';
import { renderEndActions } from './end-actions.js';

export class Screens<T extends PuzzleTypes> {
  readonly reward: WinDetails<T>;
  readonly dialogs = {
    difficulty: (): void => this.deps.panels.pick('difficulty', sizeControls(this.deps)),
    theme: (): void => this.deps.panels.pick('theme', themeControls(this.deps)),
    help: (): void => showHelp(this.deps),
    share: (): Promise<void> => share(this.host, this.deps, this.reward.statistics?.streak),
    scores: (): Promise<void> => this.#showScores('ranking'),
    stats: (): Promise<void> => this.#showScores('stats'),
    archive: (): Promise<void> => showArchive(this.host, this.deps),
    gallery: (): Promise<void> => showGallery(this.deps),
  };

  constructor(
    private readonly host: Host,
    private readonly deps: ScreenDeps<T>,
  ) {
    adoptStyles(host, scoreStyles, endingStyles, startStyles, archiveStyles, galleryStyles, solveTimesStyles);
    this.reward = new WinDetails(host, deps);
    markMoreBelow(host, deps.shadow);
  }

  readonly renderStart = (button: unknown): unknown => renderStart(this.deps, button);
  readonly renderPause = (match: Match<T>): unknown => renderPause(this.deps.translator, match);
  readonly renderEndActions = (match: Match<T>): unknown => renderEndActions(this.host, this.deps, match);
  readonly renderOffer = (offer: SaveSummary): unknown => renderOffer(this.deps, offer);

  celebrate(): void {
    if (this.host.isConnected) celebrate(this.deps.shadow.find('.confetti'));
  }

  async #showScores(view: 'ranking' | 'stats'): Promise<void> {
    const { translator, scores, panels } = this.deps;
    const table = new ScoreTable(this.host, translator);
    table.view = view;
    table.book = scores;
    // Or the panel would open empty, and then jump.
    await table.loaded;
    const title = view === 'stats' ? 'stats' : 'scores';
    panels.show({ kind: 'sheet', title, render: () => table.render(), closed: () => (table.book = undefined) });
  }
}
