import type { TILE_ENGLISH } from './tile-english.js';
import type { Translations } from './phrases.js';

export const TILE_TRANSLATIONS: Translations<typeof TILE_ENGLISH> = {
  es: {
    up: 'hacia arriba',
    down: 'hacia abajo',
    left: 'a la izquierda',
    right: 'a la derecha',
    empty: 'vacía',
    place: 'fila {row}, columna {column}',
    blocked: 'Nada puede moverse {way}.',
  },
  zh: {
    up: '向上',
    down: '向下',
    left: '向左',
    right: '向右',
    empty: '空',
    place: '第{row}行第{column}列',
    blocked: '无法{way}移动。',
  },
  de: {
    up: 'nach oben',
    down: 'nach unten',
    left: 'nach links',
    right: 'nach rechts',
    empty: 'leer',
    place: 'Zeile {row}, Spalte {column}',
    blocked: 'Kein Zug {way} möglich.',
  },
  fr: {
    up: 'vers le haut',
    down: 'vers le bas',
    left: 'vers la gauche',
    right: 'vers la droite',
    empty: 'vide',
    place: 'ligne {row}, colonne {column}',
    blocked: 'Rien ne peut glisser {way}.',
  },
  ar: {
    up: 'إلى الأعلى',
    down: 'إلى الأسفل',
    left: 'إلى اليسار',
    right: 'إلى اليمين',
    empty: 'فارغة',
    place: 'الصف {row}، العمود {column}',
    blocked: 'لا يمكن التحريك {way}.',
  },
};
