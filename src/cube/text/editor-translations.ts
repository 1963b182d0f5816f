// Model-translated.
import type { Translations } from '../../shell/text/phrases.js';
import type { EDITOR_ENGLISH } from './editor-english.js';

export const EDITOR_TRANSLATIONS: Translations<typeof EDITOR_ENGLISH> = {
  es: {
    editHelp:
      'Elige un color y toca las pegatinas que lo tienen. Es tu cubo desplegado: izquierda, frente, derecha y atrás, con arriba y abajo junto al frente.',
    sticker: '{face}, fila {row}, columna {column}: {colour}',
    clear: 'Borrar',
    showSolution: 'Resolver',
    faultNone: 'Este cubo ya está resuelto.',
    faultBlank: 'Pegatinas sin color: {count}.',
    faultCount: 'Sobra {over} y falta {under}. El número de cada color dice cuántas pegatinas lo tienen.',
    faultPiece: 'Ningún cubo tiene la pieza marcada, o está repetida. Compara sus pegatinas con tu cubo.',
    faultTwisted:
      'Hay una esquina girada. Si las pegatinas son correctas, gira a mano una esquina de tu cubo y píntala de nuevo.',
    faultFlipped:
      'Hay una arista volteada. Si las pegatinas son correctas, saca una arista, dale la vuelta y píntala de nuevo.',
    faultSwapped:
      'Hay dos aristas o dos esquinas cambiadas. Si las pegatinas son correctas, intercambia dos aristas y píntalas de nuevo.',
    faultCentres: 'Los centros están en un orden imposible. Comprueba que cada cara esté en su sitio.',
  },
  zh: {
    editHelp: '选一种颜色，再点有这种颜色的色块。这是魔方的展开图：左、前、右、后，顶面和底面连着前面。',
    sticker: '{face}，第 {row} 行，第 {column} 列：{colour}',
    clear: '清空',
    showSolution: '求解',
    faultNone: '这个魔方已经还原了。',
    faultBlank: '还有 {count} 个色块没有颜色。',
    faultCount: '{over}色太多，{under}色太少。每种颜色上的数字是它的色块数。',
    faultPiece: '标出的这一块不存在，或出现了两次。请对照你的魔方检查。',
    faultTwisted: '有一个角块被扭转了。如果颜色没录错，请用手扭转任一角块，再重新涂色。',
    faultFlipped: '有一个棱块被翻转了。如果颜色没录错，请取出任一棱块翻过来，再重新涂色。',
    faultSwapped: '有两个棱块或角块被对调了。如果颜色没录错，请对调任意两个棱块，再重新涂色。',
    faultCentres: '中心块的排列不可能。请检查每一面是否在展开图的正确位置。',
  },
  de: {
    editHelp:
      'Wähl eine Farbe und tipp ihre Felder an. Das ist dein Würfel aufgeklappt: links, vorn, rechts, hinten, mit oben und unten an der Vorderseite.',
    sticker: '{face}, Zeile {row}, Spalte {column}: {colour}',
    clear: 'Leeren',
    showSolution: 'Lösen',
    faultNone: 'Dieser Würfel ist schon gelöst.',
    faultBlank: 'Felder ohne Farbe: {count}.',
    faultCount: 'Es gibt zu viel {over} und zu wenig {under}. Die Zahl auf jeder Farbe nennt ihre Felder.',
    faultPiece: 'Den markierten Stein gibt es nicht, oder er ist doppelt. Vergleich seine Felder mit deinem Würfel.',
    faultTwisted: 'Eine Ecke ist verdreht. Stimmen die Felder, dreh eine Ecke deines Würfels von Hand und mal sie neu.',
    faultFlipped: 'Eine Kante ist gekippt. Stimmen die Felder, nimm eine Kante heraus, dreh sie um und mal sie neu.',
    faultSwapped:
      'Zwei Kanten oder Ecken sind vertauscht. Stimmen die Felder, tausch zwei Kanten deines Würfels und mal sie neu.',
    faultCentres: 'Die Mitten liegen unmöglich. Prüf, ob jede Seite an ihrem Platz im Netz steht.',
  },
  fr: {
    editHelp:
      'Choisissez une couleur et touchez ses cases. Voici votre cube déplié : gauche, avant, droite, arrière, avec le haut et le bas contre l’avant.',
    sticker: '{face}, ligne {row}, colonne {column} : {colour}',
    clear: 'Effacer',
    showSolution: 'Résoudre',
    faultNone: 'Ce cube est déjà résolu.',
    faultBlank: 'Cases sans couleur : {count}.',
    faultCount: 'Il y a trop de {over} et pas assez de {under}. Le nombre sur chaque couleur compte ses cases.',
    faultPiece: 'La pièce marquée n’existe pas, ou figure deux fois. Comparez ses cases à votre cube.',
    faultTwisted:
      'Un coin est pivoté. Si les cases sont justes, pivotez à la main un coin de votre cube et repeignez-le.',
    faultFlipped: 'Une arête est retournée. Si les cases sont justes, sortez une arête, retournez-la et repeignez-la.',
    faultSwapped:
      'Deux arêtes ou deux coins sont échangés. Si les cases sont justes, échangez deux arêtes et repeignez-les.',
    faultCentres: 'Les centres sont dans un ordre impossible. Vérifiez que chaque face est à sa place.',
  },
  ar: {
    editHelp:
      'اختر لونًا وانقر مربعاته. هذا مكعبك مفرودًا: الأيسر والأمامي والأيمن والخلفي، والعلوي والسفلي ملاصقان للأمامي.',
    sticker: '{face}، الصف {row}، العمود {column}: {colour}',
    clear: 'مسح',
    showSolution: 'حلّ',
    faultNone: 'هذا المكعب محلول بالفعل.',
    faultBlank: 'مربعات بلا لون: {count}.',
    faultCount: 'لون {over} زائد ولون {under} ناقص. الرقم على كل لون هو عدد مربعاته.',
    faultPiece: 'القطعة المحددة غير موجودة في أي مكعب أو مكررة. قارن مربعاتها بمكعبك.',
    faultTwisted: 'إحدى الزوايا ملتوية. إن كانت الألوان صحيحة فلُفّ أي زاوية بيدك ثم لوّنها من جديد.',
    faultFlipped: 'إحدى الحواف مقلوبة. إن كانت الألوان صحيحة فأخرج أي حافة واقلبها ثم لوّنها من جديد.',
    faultSwapped: 'حافتان أو زاويتان متبادلتان. إن كانت الألوان صحيحة فبدّل أي حافتين ثم لوّنهما من جديد.',
    faultCentres: 'ترتيب المراكز مستحيل. تأكد أن كل وجه في مكانه.',
  },
};
