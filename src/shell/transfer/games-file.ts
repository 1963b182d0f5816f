// The file that takes a place's games to another device. It is JSON, so that it survives being sent as text.
import type { Choices } from '../../core/attributes/settings.js';
import { digest } from '../../core/game/random.js';
import type { GameResult } from '../../core/session/results.js';
import { isNumber, isObject } from '../../core/util/data.js';
import { isDay } from '../../core/util/days.js';
import { InputError, quote } from '../../core/util/errors.js';
import type { ExportedGame, ExportedPlace } from '../storage/database/transfer.js';

const KIND = 'puzzle-elements games';
const FORMAT = 1;
export const LARGEST_FILE_MB = 250;
const LARGEST_FILE = LARGEST_FILE_MB * 1e6;

/** `phrase` is the key of what the player is told. */
export class TransferError extends InputError {
  constructor(
    readonly phrase: string,
    message: string,
  ) {
    super(message, 'record');
  }
}

const damaged = (why: string): TransferError =>
  new TransferError('fileDamaged', `The file of games is damaged. ${why} Export it again.`);
const tooLarge = (): TransferError =>
  new TransferError('fileTooLarge', `A file of games can't be larger than ${LARGEST_FILE_MB} MB.`);

/** A reader also finds the encoding from a byte order mark, which `Blob.text()` doesn't. */
const read = (blob: Blob, method: 'readAsText' | 'readAsDataURL'): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader[method](blob);
  });

export async function writeGamesFile(game: string, place: ExportedPlace): Promise<Blob> {
  if (place.pictures.reduce((sum, { bytes }) => sum + (bytes.byteLength * 4) / 3, 0) > LARGEST_FILE) throw tooLarge();
  const pictures = [];
  for (const { bytes, ...picture } of place.pictures) {
    const address = await read(new Blob([bytes]), 'readAsDataURL');
    pictures.push({ ...picture, base64: address.slice(address.indexOf(',') + 1) });
  }
  const data = JSON.stringify({ ...place, pictures });
  const head = JSON.stringify({ kind: KIND, format: FORMAT, game, checksum: digest(data) });
  // Android's share sheet takes text files, and no JSON.
  const file = new Blob([head.slice(0, -1), ',"data":', data, '}'], { type: 'text/plain' });
  if (file.size > LARGEST_FILE) throw tooLarge();
  return file;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isAbsentOr = (value: unknown, test: (value: unknown) => boolean): boolean => value === undefined || test(value);

function isGame(value: unknown): value is ExportedGame {
  if (!isObject(value) || !isObject(value.facts) || !Array.isArray(value.log)) return false;
  const { game, puzzle, picks, head, moves, progress, playedAt, state } = value.facts;
  return (
    [game, puzzle, state].every(isText) && [picks, head].every(isObject) && [moves, progress, playedAt].every(isNumber)
  );
}

function isResult(value: unknown): value is GameResult {
  if (!isObject(value)) return false;
  const isWin = (win: unknown): boolean => isObject(win) && [win.at, win.elapsed].every(isNumber);
  const isScore = (row: unknown): boolean =>
    isObject(row) &&
    isObject(row.options) &&
    [row.player, row.date].every(isText) &&
    [row.moves, row.elapsed, row.score].every(isNumber);
  return (
    isText(value.game) &&
    isAbsentOr(value.day, isDay) &&
    isAbsentOr(value.win, isWin) &&
    isAbsentOr(value.score, isScore)
  );
}

const isBest = (value: unknown): value is ExportedPlace['bests'][number] =>
  isObject(value) && isText(value.options) && isNumber(value.score);

const isPicture = (value: unknown): value is Record<'id' | 'name' | 'type' | 'base64', string> =>
  isObject(value) && [value.id, value.name, value.type, value.base64].every(isText);

function bytesOf(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

function readPlace(data: Record<string, unknown>): ExportedPlace {
  const listOf = <Item>(name: string, isItem: (value: unknown) => value is Item): Item[] => {
    const list = data[name];
    if (!Array.isArray(list) || !list.every(isItem)) throw damaged(`Its ${name} can't be read.`);
    return list;
  };
  if (!isObject(data.choices) || !Object.values(data.choices).every(isObject))
    throw damaged("Its choices can't be read.");
  return {
    games: listOf('games', isGame),
    results: listOf('results', isResult),
    bests: listOf('bests', isBest),
    helped: listOf('helped', isText),
    choices: data.choices as Choices,
    pictures: listOf('pictures', isPicture).map(({ base64, ...picture }) => ({ ...picture, bytes: bytesOf(base64) })),
  };
}

/** Checks the whole of a file for the tag `game`. Rejects with the cause. */
export async function readGamesFile(game: string, file: unknown): Promise<ExportedPlace> {
  const notOurs = new TransferError(
    'fileUnknown',
    'That is not a file of games. Give one that exportGames() has made.',
  );
  const blob =
    isText(file) || file instanceof ArrayBuffer || ArrayBuffer.isView(file) ? new Blob([file as BlobPart]) : file;
  // Not by `instanceof`, as it may come from another frame.
  if (!isNumber((blob as Blob | null)?.size)) throw notOurs;
  if ((blob as Blob).size > LARGEST_FILE) throw tooLarge();
  // So that a video that was picked by mistake isn't read whole.
  if (!(await read((blob as Blob).slice(0, 1000), 'readAsText')).includes(KIND)) throw notOurs;
  const text = await read(blob as Blob, 'readAsText');
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw damaged('It is cut short, or has been changed.');
  }
  if (!isObject(parsed) || parsed.kind !== KIND) throw notOurs;
  const { format, data, checksum } = parsed;
  if (isNumber(format) && format > FORMAT)
    throw new TransferError(
      'fileNewer',
      `The file's format, ${format}, is newer than this release reads. Update puzzle-elements.`,
    );
  if (parsed.game !== game)
    throw new TransferError(
      'fileOfOtherPuzzle',
      `The file has games of another kind of puzzle: ${quote(parsed.game)}, not ${game}.`,
    );
  if (!isObject(data) || checksum !== digest(JSON.stringify(data))) throw damaged('Its checksum is wrong.');
  return readPlace(data);
}
