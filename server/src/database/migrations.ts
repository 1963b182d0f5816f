// A released migration never changes: add another. Each must run on both SQLite and PostgreSQL.
import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator } from 'kysely';
import { messageOf } from '../../../src/core/errors.js';
import type { Database } from './schema.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

async function createRankings({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('boards')
    .addColumn('id', 'text', key)
    .addColumn('site', 'text', required)
    .addColumn('about', 'text', required)
    .addColumn('starts', 'integer', required)
    .addColumn('played_at', 'bigint', required)
    .execute();
  await schema.createIndex('boards_by_site').on('boards').column('site').execute();
  await schema
    .createTable('starts')
    .addColumn('board', 'text', partOf('boards'))
    .addColumn('deal', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('elapsed', 'bigint')
    .addColumn('log_length', 'integer')
    .addColumn('log_hash', 'text')
    .addPrimaryKeyConstraint('starts_key', ['board', 'deal'])
    .execute();
  await schema.createIndex('starts_by_player').on('starts').column('player').execute();
  await schema.createIndex('starts_by_age').on('starts').columns(['elapsed', 'started_at']).execute();
  await schema
    .createTable('scores')
    .addColumn('id', 'text', key)
    .addColumn('board', 'text', partOf('boards'))
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('minus_score', 'bigint', required)
    .addColumn('elapsed', 'bigint', required)
    .addColumn('moves', 'integer', required)
    .addColumn('won_at', 'bigint', required)
    .addUniqueConstraint('scores_by_player', ['player', 'board'])
    .execute();
  await schema
    .createIndex('scores_by_rank')
    .on('scores')
    .columns(['board', 'minus_score', 'elapsed', 'moves', 'won_at', 'id'])
    .execute();
}

async function createRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('id', 'text', key)
    .addColumn('site', 'text', required)
    .addColumn('name', 'text')
    .addColumn('deal', 'text', required)
    .addColumn('opened_at', 'bigint', required)
    .execute();
  await schema.createIndex('rooms_by_site').on('rooms').column('site').execute();
  await schema.createIndex('rooms_by_age').on('rooms').column('opened_at').execute();
  await schema
    .createTable('rounds')
    .addColumn('id', 'text', key)
    .addColumn('room', 'text', partOf('rooms'))
    .addColumn('number', 'integer', required)
    .addColumn('seed', 'text', required)
    .addColumn('assisted', 'integer', required)
    .addUniqueConstraint('rounds_by_room', ['room', 'number'])
    .execute();
  await schema
    .createTable('entries')
    .addColumn('round', 'text', partOf('rounds'))
    .addColumn('number', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('member', 'integer', required)
    .addColumn('move', 'text', required)
    .addColumn('played_at', 'bigint', required)
    .addColumn('elapsed', 'bigint', required)
    .addColumn('work', 'bigint', required)
    .addPrimaryKeyConstraint('entries_key', ['round', 'number'])
    .execute();
  await schema
    .createTable('members')
    .addColumn('room', 'text', partOf('rooms'))
    .addColumn('member', 'integer', required)
    .addColumn('player', 'text', required)
    .addColumn('name', 'text', required)
    .addPrimaryKeyConstraint('members_key', ['room', 'member'])
    .addUniqueConstraint('members_by_player', ['player', 'room'])
    .execute();
  await schema
    .createTable('attendance')
    .addColumn('room', 'text', partOf('rooms'))
    .addColumn('process', 'text', required)
    .addColumn('members', 'text', required)
    .addColumn('expires_at', 'bigint', required)
    .addPrimaryKeyConstraint('attendance_key', ['room', 'process'])
    .execute();
}

async function createHealth({ schema }: Kysely<unknown>): Promise<void> {
  await schema.createTable('health').addColumn('id', 'integer', key).addColumn('checked_at', 'bigint').execute();
}

const MIGRATIONS: Record<string, Migration> = {
  '001-rankings': { up: createRankings },
  '002-rooms': { up: createRooms },
  '003-health': { up: createHealth },
};

/** Brings a database up to this release. Any number of processes may do so at once. */
export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const isNewer = /previously executed migration .* is missing/.test(messageOf(error));
  throw isNewer ? new Error('It was made by a newer release. Update the server.') : (error as Error);
}
