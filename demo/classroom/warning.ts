const NOT_REPORTED: Readonly<Record<string, string>> = {
  en: "Your result isn't reaching your course.",
  es: 'Tu resultado no está llegando a tu curso.',
  zh: '你的成绩未能提交到课程。',
  de: 'Dein Ergebnis kommt nicht in deinem Kurs an.',
  fr: 'Votre résultat ne parvient pas à votre cours.',
  ar: 'نتيجتك لا تصل إلى مقرّرك.',
};

const warning = document.createElement('p');
warning.setAttribute('role', 'alert');
warning.style.cssText = 'margin:8px 0 0;padding:8px 16px;border-radius:8px;background:#fff1c2;color:#3d2c00';
warning.textContent = NOT_REPORTED[document.documentElement.lang.slice(0, 2)] ?? NOT_REPORTED.en;

/** Tells the learner, for as long as it is so. */
export function showWhetherReported(reported: boolean): void {
  if (reported) warning.remove();
  else if (!warning.isConnected) document.body.append(warning);
}
