import { asText } from './values.js';

/** Words parted by commas, lines or a spreadsheet's tabs, or an array of them. An empty one between two commas keeps its place. */
export function readLabels(value: unknown): string[] {
  if (Array.isArray(value)) return value.map((label) => asText(label).trim());
  const text = asText(value)
    .trim()
    .replace(/[，、،]/g, ',');
  // A comma at a line's end parts nothing more, and neither does a tab that only indents.
  const parted = text.replace(/,[^\S\n]*\n/g, ',').replace(/([^\s,])\t(?=[^\s,])/g, '$1,');
  return parted.split(/[,\n]/).map((label) => label.trim());
}
