import { reducedMotion } from '../stage/motion-preference.js';

const PIECES = 36;

/** A short burst of paper from the lower corners of `box`. */
export function celebrate(box: HTMLElement): void {
  if (reducedMotion()) return;
  const { clientWidth: width, clientHeight: height } = box;
  for (let index = 0; index < PIECES; index++) {
    const piece = document.createElement('i');
    const fromLeft = index % 2 === 0;
    const [start, reach] = [fromLeft ? 0 : width, (fromLeft ? width : -width) * (0.1 + Math.random() * 0.5)];
    const [peak, spin] = [height * Math.random() * 0.6, 360 + Math.random() * 720];
    const at = (fraction: number, y: number): string =>
      `translate(${start + reach * fraction}px,${y}px) rotate3d(1,1,1,${spin * fraction}deg)`;
    piece.style.background = `hsl(${index * 47} 85% 60%)`;
    box.append(piece);
    const flight = piece.animate(
      [
        { transform: at(0, height), easing: 'cubic-bezier(.1,.7,.4,1)' },
        { transform: at(0.7, peak), opacity: 1, easing: 'ease-in' },
        { transform: at(1, peak + height * 0.3), opacity: 0 },
      ],
      900 + Math.random() * 500,
    );
    flight.onfinish = flight.oncancel = () => piece.remove();
  }
}
