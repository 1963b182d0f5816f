// The two dialogs of sorting: how to sort, and what to do with one box.
import { html, nothing } from 'lit';
import { isComposing } from '../../../shell/input/keys.js';
import { centreOf } from '../../../shell/stage/geometry.js';
import type { Control } from '../../../shell/ui/button.js';
import type { ExtraDeps } from '../extras/deps.js';
import { LONGEST_BOX_NAME, type PieceBox } from '../state/boxes.js';
import { type SortKey, canSortByColor, sortPieces, unboxedPieces } from './sort.js';

const ICONS = {
  color:
    'M7.5 8.5a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M3.5 15a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M11.5 15a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0',
  shape: 'M4 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H4z',
};

export function askHowToSort(deps: ExtraDeps): void {
  const { host, painter, table, tray } = deps;
  const keys: SortKey[] = painter.picture && canSortByColor(deps) ? ['color', 'shape'] : ['shape'];
  const sortsAgain = !unboxedPieces(deps).length && table.boxes.all.some(({ pieces }) => pieces.size);
  const buttonFor = (by: SortKey): Control => ({
    name: `sort-${by}`,
    label: host.text(by === 'color' ? 'byColor' : 'byShape'),
    icon: ICONS[by],
    run() {
      host.panels.close();
      if (sortsAgain) tray.show(undefined);
      for (const box of sortsAgain ? [...table.boxes.all] : []) table.boxes.remove(box);
      host.waitFor(sortPieces(deps, by));
    },
  });
  const render = (): unknown =>
    html`${sortsAgain ? html`<p>${host.text('sortAgain')}</p>` : nothing}
    ${keys.map((by) => host.button(buttonFor(by), true))}`;
  host.panels.show({ kind: 'sheet', title: 'sort', render });
}

export function editBox({ host, table, tray, camera, actions, boxActions }: ExtraDeps, box: PieceBox): void {
  const { boxes } = table;
  const { panels, text } = host;
  let typed = box.name;
  const rename = (): void => {
    const name = typed.trim();
    if (!name || name === box.name || !boxes.all.includes(box)) return;
    box.name = boxes.freeName(name);
    boxActions.changed();
  };
  const closing = (run: () => unknown) => (): void => {
    panels.close();
    run();
  };
  const layOut = (): unknown => actions.gather([...box.pieces], camera.toTable(centreOf(camera.area)));
  const remove = (): void => {
    tray.show(undefined);
    boxes.remove(box);
    boxActions.changed();
  };
  const render = (): unknown =>
    html`<div class="box-form">
      <input
        aria-label=${text('boxName')}
        dir="auto"
        maxlength=${LONGEST_BOX_NAME}
        enterkeyhint="done"
        .value=${box.name}
        @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
        @input=${({ target }: Event) => (typed = (target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => {
          if (event.key !== 'Enter' || isComposing(event)) return;
          // Or the button that gets the focus back would be pressed.
          event.preventDefault();
          panels.close();
        }}
      />
      ${host.button({ name: 'save', primary: true, run: () => panels.close() })}
      ${host.button({ name: 'layOut', disabled: !box.pieces.size, run: closing(layOut) })}
      ${host.button({ name: 'removeBox', run: closing(remove) })}
    </div>`;
  // A name that has been typed is kept, however the dialog is left.
  panels.show({ kind: 'sheet', title: 'editBox', render, closed: rename });
}
