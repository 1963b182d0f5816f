import { TILE_TRANSLATIONS } from '../../shell/text/tile-translations.js';
import type { Translations } from '../../shell/text/phrases.js';
import type { ENGLISH } from './english.js';

const TRANSLATIONS: Translations<typeof ENGLISH> = {
  es: {
    ...TILE_TRANSLATIONS.es,
    name: 'Puzle deslizante',
    help: 'Ordena las fichas y deja el hueco al final. Toca o arrastra una ficha alineada con el hueco.',
    keys: 'Las flechas, o W, A, S y D, deslizan una ficha al hueco.',
    numbers: 'Números',
    slid: 'Ficha {tile} {way}. Hueco en {place}.',
    slidRun: 'Fichas {tiles} {way}. Hueco en {place}.',
    offLine: 'La ficha {tile} no está alineada con el hueco.',
    advice: 'Pista: mueve la ficha {tile} {way}.',
  },
  zh: {
    ...TILE_TRANSLATIONS.zh,
    name: '滑块拼图',
    help: '按顺序排好方块，空格留在最后。点按或拖动与空格同行或同列的方块。',
    keys: '用方向键或 W、A、S、D 将方块移入空格。',
    numbers: '数字',
    slid: '方块{tile}{way}移动。空格在{place}。',
    slidRun: '方块{tiles}{way}移动。空格在{place}。',
    offLine: '方块{tile}不与空格同行或同列。',
    advice: '提示：将方块{tile}{way}移动。',
  },
  de: {
    ...TILE_TRANSLATIONS.de,
    name: 'Schiebepuzzle',
    help: 'Ordne die Steine, mit der Lücke am Ende. Tippe oder ziehe einen Stein in einer Reihe mit der Lücke.',
    keys: 'Die Pfeiltasten oder W, A, S und D schieben einen Stein in die Lücke.',
    numbers: 'Zahlen',
    slid: 'Stein {tile} {way}. Lücke in {place}.',
    slidRun: 'Steine {tiles} {way}. Lücke in {place}.',
    offLine: 'Stein {tile} liegt nicht in einer Reihe mit der Lücke.',
    advice: 'Tipp: Schiebe Stein {tile} {way}.',
  },
  fr: {
    ...TILE_TRANSLATIONS.fr,
    name: 'Taquin',
    help: 'Rangez les tuiles, la case vide en dernier. Touchez ou faites glisser une tuile alignée avec la case vide.',
    keys: 'Les flèches, ou W, A, S et D, font glisser une tuile dans la case vide.',
    numbers: 'Numéros',
    slid: 'Tuile {tile} {way}. Case vide : {place}.',
    slidRun: 'Tuiles {tiles} {way}. Case vide : {place}.',
    offLine: 'La tuile {tile} n’est pas alignée avec la case vide.',
    advice: 'Indice : faites glisser la tuile {tile} {way}.',
  },
  ar: {
    ...TILE_TRANSLATIONS.ar,
    name: 'أحجية القطع المنزلقة',
    help: 'رتّب القطع واترك الفراغ في النهاية. انقر أو اسحب أي قطعة على خط الفراغ.',
    keys: 'مفاتيح الأسهم، أو W وA وS وD، تحرّك قطعة إلى الفراغ.',
    numbers: 'الأرقام',
    slid: 'القطعة {tile} {way}. الفراغ في {place}.',
    slidRun: 'القطع {tiles} {way}. الفراغ في {place}.',
    offLine: 'القطعة {tile} ليست على خط الفراغ.',
    advice: 'تلميح: حرّك القطعة {tile} {way}.',
  },
};

export default TRANSLATIONS;
