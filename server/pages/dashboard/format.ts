export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

export const formatDateTime = (instant: string): string =>
  new Date(instant).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dayInWords = (day: string, format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string =>
  new Date(day).toLocaleDateString('en-GB', { ...format, timeZone: 'UTC' });
