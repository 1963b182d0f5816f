import { asText } from './values.js';

/** Words parted by commas or lines, or an array of them. An empty one between two commas keeps its place. */
export const readLabels = (value: unknown): string[] =>
  (Array.isArray(value) ? value.map(asText) : asText(value).split(/[,，、،\n]/)).map((label) => label.trim());
