// Reads what an editor sends. All of it is text, a colour or an http(s) link, as published pages share the dashboard's origin.
import { z } from 'zod';
import { readAddresses } from '../../../src/core/attributes/lists.js';
import { Settings, attributeName } from '../../../src/core/attributes/settings.js';
import { readSwitch } from '../../../src/core/attributes/values.js';
import { DAILY, type Puzzle, type PuzzleTypes } from '../../../src/core/puzzle.js';
import { resolveOptions } from '../../../src/core/session/config.js';
import { readDay } from '../../../src/core/util/days.js';
import { quote } from '../../../src/core/util/errors.js';
import { ADDRESS_LISTS, FILE_ADDRESSES, SITE_ADDRESSES } from '../../../src/embed/addresses.js';
import { PUZZLES } from '../../../src/puzzles.js';
import { attributesOf } from '../../../src/shell/element/attributes.js';
import { type PuzzleDocument, UPLOAD_PREFIX } from '../../shared/types.js';
import type { Limits } from '../limits.js';
import { list, readJson, text } from '../messages.js';
import { Refused, refusing } from '../refusal.js';
import { readSite } from '../settings.js';
import { withoutControls } from '../text.js';

export const SLUG = /^[a-z\d][a-z\d-]{0,79}$/;
const MAX_SITES = 100;

/** The server sets these, or they would mean nothing on its page. */
const RESERVED: Readonly<Record<string, string>> = {
  image: 'Upload the picture, and list it under pictures.',
  gallery: 'Upload the pictures, and list them under pictures.',
  ...Object.fromEntries(['image-id', 'server', 'persist-was', 'player'].map((name) => [name, 'The server sets it.'])),
};

const malformed = (message: string): Refused => new Refused('malformed', message);
const isWebLink = (address: string): boolean => /^https?:\/\//i.test(address) && URL.canParse(address);

/** Scripts write nothing as null or as empty text. */
const optional = <Form extends z.ZodType>(form: Form) =>
  z.preprocess((given) => (given === null || given === '' ? undefined : given), form.optional());
const words = (longest: number) => optional(text(longest).transform((given) => given.replace(/\r\n?/g, '\n').trim()));
const link = text(2000).trim().refine(isWebLink, 'Give an address that begins with https://');
const instant = z.iso
  .datetime({ offset: true, error: 'Give an instant with its zone, such as 2027-01-31T09:00:00Z' })
  .transform((given) => new Date(given).toISOString());
const code = z.union([text(200), z.int()]).transform((given) =>
  withoutControls(String(given))
    .replace(/\p{Cf}/gu, '')
    .trim(),
);
const value = z.union([text(20_000), z.number(), z.boolean(), z.null()]);

const formOf = (limits: Limits) =>
  z.object({
    tag: text(64),
    attributes: optional(z.record(text(64), value)),
    pictures: optional(
      list(
        z.object({
          picture: text(64),
          date: optional(text(64)),
          heading: words(200),
          caption: words(1000),
          alt: words(1000),
        }),
        limits['puzzle-pictures'],
      ),
    ),
    won: words(2000),
    opens: optional(instant),
    closes: optional(instant),
    reward: optional(
      z.object({
        message: words(2000),
        link: optional(link),
        codes: optional(list(code, limits['puzzle-codes'])),
        noneLeft: words(2000),
        codesPerAddress: optional(z.int().min(1).max(1e6)),
      }),
    ),
    sites: optional(list(text(300), MAX_SITES)),
    published: optional(z.boolean()),
    indexed: optional(z.boolean()),
    locked: optional(z.boolean()),
  });

export function puzzleNamed(tag: string): Puzzle<PuzzleTypes> {
  const puzzle = PUZZLES.find(({ game }) => game.name === tag);
  if (!puzzle)
    throw malformed(`tag can't be ${quote(tag)}. Use one of ${PUZZLES.map(({ game }) => game.name).join(', ')}.`);
  return puzzle;
}

/** The attributes as the tag itself reads them. */
export function settingsOf({ tag, attributes }: Pick<PuzzleDocument, 'tag' | 'attributes'>): Settings {
  const settings = new Settings(attributesOf(puzzleNamed(tag)));
  for (const name of Object.keys(settings.table)) settings.set(name, attributes[attributeName(name)]);
  return settings;
}

/** The addresses in an attribute's value, if it is one that has any. */
export const addressesIn = (name: string, value: string): string[] =>
  ADDRESS_LISTS.includes(name)
    ? readAddresses(value)
    : [...FILE_ADDRESSES, ...SITE_ADDRESSES].includes(name)
      ? [value.trim()]
      : [];

/** The ids of the uploaded pictures that attributes name, such as the logo. */
export const uploadsIn = (attributes: PuzzleDocument['attributes']): string[] =>
  Object.entries(attributes)
    .flatMap(([name, value]) => addressesIn(name, value))
    .flatMap((address) => (address.startsWith(UPLOAD_PREFIX) ? address.slice(UPLOAD_PREFIX.length) : []));

function checkAttribute(tag: string, known: readonly string[], name: string, value: string): void {
  const refuse = (advice: string): never => {
    throw malformed(`${name}=${quote(value)} can't be used. ${advice}`);
  };
  if (Object.hasOwn(RESERVED, name)) refuse(RESERVED[name]);
  if (name === 'lang')
    return /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(value) ? undefined : refuse('Give a code such as en or pt-BR.');
  if (name === 'dir') return /^(ltr|rtl)$/.test(value) ? undefined : refuse('Use ltr or rtl.');
  if (!known.includes(name)) refuse(`<${tag}> has no such attribute.`);
  const mayBeUploaded = name !== 'music' && !SITE_ADDRESSES.includes(name);
  for (const address of addressesIn(name, value).filter(Boolean))
    if (!isWebLink(address) && !(mayBeUploaded && address.startsWith(UPLOAD_PREFIX)))
      refuse('Give an address that begins with https://.');
}

function checkRules(document: PuzzleDocument): void {
  const { tag, attributes, pictures, opens, closes, reward } = document;
  const [puzzle, settings] = [puzzleNamed(tag), settingsOf(document)];
  const known = Object.keys(settings.table).map(attributeName);
  for (const [name, value] of Object.entries(attributes)) checkAttribute(tag, known, name, value);
  const [problem] = settings.problems;
  if (problem) throw malformed(problem[1].message);
  const { rules } = settings;
  const options = refusing('malformed', () => resolveOptions({ puzzle, rules, picks: {} }));
  const dates = pictures.flatMap(({ date }) => date ?? []).sort();
  const twice = rules.seed === DAILY && dates.find((date, index) => date === dates[index + 1]);
  const fault = [
    pictures.length && !known.includes('image') && `<${tag}> has no use for pictures.`,
    twice && `Two pictures have the date ${twice}.`,
    rules.seed !== DAILY &&
      Number(rules.pick) > pictures.length &&
      `pick is ${Number(rules.pick)}, but there are ${pictures.length} pictures.`,
    opens && closes && closes <= opens && 'It closes before it opens.',
    rules.room && (options.timeLimit ?? options.moveLimit) && "A room can't have a time-limit or a move-limit.",
    reward && settings.values.persist === 'off' && 'A reward needs persist, or a winner would lose it at a reload.',
    reward && rules.room && "A room can't have a reward, as it has no single winner.",
    reward && puzzle.game.isSandbox?.(options) && "A lesson can't have a reward, as it has no win.",
  ].find(Boolean);
  if (fault) throw malformed(fault as string);
}

/** As the tag reads them, an empty one counts only where it is a switch. */
function readAttributes(tag: string, given: Record<string, z.output<typeof value>>): Record<string, string> {
  const switches = Object.entries(attributesOf(puzzleNamed(tag))).flatMap(([name, { read }]) =>
    read === readSwitch ? attributeName(name) : [],
  );
  const entries = Object.entries(given).flatMap(([name, one]) => {
    const text = typeof one === 'boolean' ? (one ? 'on' : 'off') : String(one);
    if (one === null || (!text.trim() && !switches.includes(name))) return [];
    return [[name, name === 'lang' ? text.trim().replace(/^[a-z]+/i, (code) => code.toLowerCase()) : text] as const];
  });
  return Object.fromEntries(entries);
}

/** Fields that it doesn't know are passed over, so that what a GET gives can be PUT again. */
export function readDocument(json: string, limits: Limits): PuzzleDocument {
  const { attributes = {}, pictures = [], published = true, reward, sites, ...rest } = readJson(formOf(limits), json);
  const dayOf = (date: string, index: number): string => {
    try {
      return readDay(date);
    } catch {
      throw malformed(
        `pictures.${index}.date, ${quote(date)}, can't be used. Use a day with its year first, such as 2026-12-23.`,
      );
    }
  };
  const siteOf = (site: string): string => {
    try {
      return readSite(site.includes('://') ? site.trim() : `https://${site.trim()}`);
    } catch {
      throw malformed(`The site ${quote(site)} can't be used. Give an address such as https://example.org.`);
    }
  };
  const document = {
    ...rest,
    published,
    attributes: readAttributes(rest.tag, attributes),
    pictures: pictures.map((picture, index) => ({ ...picture, date: picture.date && dayOf(picture.date, index) })),
    reward: reward && { ...reward, codes: reward.codes && [...new Set(reward.codes.filter(Boolean))] },
    sites: sites?.length ? [...new Set(sites.map(siteOf))] : undefined,
  };
  checkRules(document);
  return document;
}
