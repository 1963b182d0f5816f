import { TILE_TRANSLATIONS } from '../../shell/text/tile-translations.js';
import type { Translations } from '../../shell/text/phrases.js';
import type { ENGLISH } from './english.js';

const EVERYWHERE = { name: '2048', gain: '+{count}' };

const TRANSLATIONS: Translations<typeof ENGLISH> = {
  es: {
    ...TILE_TRANSLATIONS.es,
    ...EVERYWHERE,
    help: 'Desliza para mover las fichas, o toca el tablero para ver las flechas. Dos fichas iguales se unen en una.',
    keys: 'Las flechas, o W, A, S y D, deslizan las fichas.',
    won: '¡Has ganado!',
    move: 'Mover {way}',
    moved: 'Movimiento {way}.',
    merged: 'Unidas en {tiles}. Puntos: {score}.',
    spawned: 'Nueva ficha {tile} en {place}.',
    advice: 'Pista: mueve {way}.',
    legend: 'Las fichas en orden',
  },
  zh: {
    ...TILE_TRANSLATIONS.zh,
    ...EVERYWHERE,
    help: '滑动以移动所有方块，或点按棋盘显示箭头。两个相同的方块相遇时合并。',
    keys: '用方向键或 W、A、S、D 移动方块。',
    won: '你赢了！',
    move: '{way}移动',
    moved: '已{way}移动。',
    merged: '合并为{tiles}。得分{score}。',
    spawned: '新方块{tile}在{place}。',
    advice: '提示：{way}移动。',
    legend: '方块顺序',
  },
  de: {
    ...TILE_TRANSLATIONS.de,
    ...EVERYWHERE,
    help: 'Wische, um die Steine zu schieben, oder tippe auf das Brett für Pfeile. Zwei gleiche Steine werden zu einem.',
    keys: 'Die Pfeiltasten oder W, A, S und D schieben die Steine.',
    won: 'Gewonnen!',
    move: 'Zug {way}',
    moved: 'Zug {way}.',
    merged: 'Vereint zu {tiles}. Punkte: {score}.',
    spawned: 'Neuer Stein {tile} in {place}.',
    advice: 'Tipp: Schiebe {way}.',
    legend: 'Die Steine der Reihe nach',
  },
  fr: {
    ...TILE_TRANSLATIONS.fr,
    ...EVERYWHERE,
    help: 'Balayez pour faire glisser les tuiles, ou touchez le plateau pour voir les flèches. Deux tuiles égales fusionnent.',
    keys: 'Les flèches, ou W, A, S et D, font glisser les tuiles.',
    won: 'Gagné !',
    move: 'Glisser {way}',
    moved: 'Coup {way}.',
    merged: 'Fusion en {tiles}. Score : {score}.',
    spawned: 'Nouvelle tuile {tile} : {place}.',
    advice: 'Indice : faites glisser {way}.',
    legend: 'Les tuiles dans l’ordre',
  },
  ar: {
    ...TILE_TRANSLATIONS.ar,
    ...EVERYWHERE,
    help: 'اسحب لتحريك القطع، أو انقر اللوحة لإظهار الأسهم. تندمج كل قطعتين متساويتين تلتقيان.',
    keys: 'مفاتيح الأسهم، أو W وA وS وD، تحرّك القطع.',
    won: 'لقد فزت!',
    move: 'حرّك {way}',
    moved: 'حركة {way}.',
    merged: 'نتج عن الدمج {tiles}. النقاط: {score}.',
    spawned: 'قطعة جديدة {tile} في {place}.',
    advice: 'تلميح: حرّك {way}.',
    legend: 'القطع بالترتيب',
  },
};

export default TRANSLATIONS;
