import { OPENS_MANUALLY, type PuzzleView } from '../../shared/types.js';
import { type Phrases, styled } from './elements.js';

const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };

/** As "2 days 5 hr". */
function inWords(milliseconds: number, locale: string): string {
  let seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  const parts = Object.entries(UNITS).flatMap(([unit, length]) => {
    const count = Math.floor(seconds / length);
    seconds %= length;
    return count ? count.toLocaleString(locale, { style: 'unit', unit }) : [];
  });
  return parts.slice(0, 2).join(' ');
}

/** What stands in for a puzzle until it opens. `opensAt` is by this device's clock. */
export function countdown(
  view: PuzzleView,
  { locale, phrases }: { locale: string; phrases: Phrases },
  opensAt: () => number,
): HTMLElement {
  const { colors, font, heading = '' } = view;
  const [label, time] = [
    styled('div', 'font-size:20px'),
    styled('div', `font-size:40px;font-weight:800;color:${colors.accent}`),
  ];
  const card = styled(
    'div',
    `display:grid;gap:10px;place-content:center;box-sizing:border-box;width:min(100%,448px);min-height:320px;padding:24px;
    border:2px solid ${colors.accent};border-radius:18px;background:${colors.background};color:${colors.text};font:16px/1.3 ${font};text-align:center`,
    styled('div', 'font-size:24px;font-weight:800', heading),
    label,
    time,
  );
  time.role = 'timer';
  const tick = (): void => {
    const hasDate = opensAt() < Date.parse(OPENS_MANUALLY) / 2;
    label.textContent = hasDate ? phrases.opensIn : `${phrases.waitsForStart}…`;
    time.textContent = hasDate ? inWords(opensAt() - Date.now(), locale) : '';
    setTimeout(() => card.isConnected && tick(), 1000);
  };
  tick();
  return card;
}
