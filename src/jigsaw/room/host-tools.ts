import { html, nothing } from 'lit';
import type { HostAction, Member, Player } from '../../core/online/protocol.js';
import type { Host } from '../../shell/host.js';
import { reasonFor, isRefusal } from '../../shell/online/server.js';
import type { OnlineDeps } from '../../shell/online/types.js';
import { renderNameField } from '../../shell/screens/name-field.js';
import { saveFile } from '../../shell/ui/save-file.js';
import type { JigsawTypes } from '../engine/game.js';
import type { Room } from './room.js';

export interface HostDeps extends Pick<OnlineDeps<JigsawTypes>, 'translator' | 'button' | 'panels'> {
  readonly room: () => Room | undefined;
  readonly nameOf: (player: Player) => string;
}

/** The host's part of the Together dialog. */
export class HostTools {
  /** The player whose buttons are on show. */
  #chosen?: Member;
  /** The button that has been pressed once, and acts at the next press. */
  #confirming?: string;
  #failure?: string;

  constructor(
    private readonly host: Host,
    private readonly deps: HostDeps,
  ) {}

  reset(): void {
    this.#chosen = this.#failure = this.#confirming = undefined;
  }

  /** What follows a guest's name. */
  renderFor(player: Player): unknown {
    const { translator, button, nameOf } = this.deps;
    const { member } = player;
    const isChosen = this.#chosen === member;
    const choose = (): void => {
      this.#chosen = isChosen ? undefined : member;
      this.#confirming = undefined;
    };
    const toggle = button({
      name: `manage-${member}`,
      label: translator.text('manage'),
      pressed: isChosen,
      run: choose,
    });
    if (!isChosen) return toggle;
    const rename = (name: string): void => this.#act({ action: 'rename', member, name });
    const removeAll = (): void => this.#act({ action: 'remove', member, address: true });
    return html`${toggle}
      <div class="hosting" role="group" aria-label=${nameOf(player)} tabindex="-1">
        ${renderNameField(translator.text, { key: member, name: player.name, label: 'rename', submit: rename })}
        ${button({ name: 'removePlayer', run: () => this.#act({ action: 'remove', member }) })}
        ${this.#renderConfirmed('removeNetwork', 'confirmRemoveNetwork', removeAll)}
      </div>`;
  }

  render({ locked }: Room): unknown {
    const { translator, button, panels } = this.deps;
    const atTable = (action: 'tidy' | 'restart') => (): void => this.#act({ action }, () => panels.close());
    return html`${this.#failure ? html`<p role="alert">${translator.text(this.#failure)}</p>` : nothing}
      <div class="hosting" role="group" aria-label=${translator.text('host')}>
        ${button({ name: 'lockRoom', pressed: locked, run: () => this.#act({ action: 'lock', locked: !locked }) })}
        ${button({ name: 'tidyRoom', run: atTable('tidy') })}
        ${this.#renderConfirmed('restartRoom', 'confirmRestart', atTable('restart'))}
        ${button({ name: 'roomResults', run: () => void this.#download() })}
        ${button({ name: 'readmit', run: () => this.#act({ action: 'readmit' }) })}
      </div>`;
  }

  /** A button that takes two presses. After the first it has the phrase `confirmation`. */
  #renderConfirmed(name: string, confirmation: string, run: () => void): unknown {
    const { translator, button } = this.deps;
    return this.#confirming === name
      ? button({ name, label: translator.text(confirmation), primary: true, run })
      : button({ name, run: () => void (this.#confirming = name) });
  }

  #act(action: HostAction, done?: () => void): void {
    void this.deps
      .room()
      ?.ask('host', action)
      .then((answer) => this.#answered(answer) && done?.());
  }

  async #download(): Promise<void> {
    const answer = await this.deps.room()?.ask('results', {});
    // Without the mark, which decoding has taken off, Excel would misread other letters than English ones.
    if (this.#answered(answer))
      saveFile(new Blob(['\ufeff', (answer as { csv: string }).csv], { type: 'text/csv' }), 'results.csv');
  }

  #answered(answer: unknown): boolean {
    this.reset();
    if (isRefusal(answer)) this.#failure = reasonFor(answer);
    this.host.requestUpdate();
    return !this.#failure;
  }
}
