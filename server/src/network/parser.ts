// Parsing a few megabytes of small objects would hold up every room for a good part of a second. So a large message
// stays text: a record goes to the worker as it is, and nothing else has a reason to be so intricate.
import { Decoder, Encoder, PacketType } from 'socket.io-parser';
import { VERSION } from '../../../src/core/online/protocol.js';

const LARGE = 100_000;
/** Several times what the longest list of moves has. */
const MAX_JSON_TOKENS = 3000;
/** The start of an event: its namespace, the number for its answer, and its name. */
const EVENT = /^2(\/\w{1,8}),(\d{0,15})(?=\["(\w{1,16})",)/;

const EVENT_WITHOUT_ANSWER = `2${VERSION},`;
const HAND = `${EVENT_WITHOUT_ANSWER}["hand",`;

/**
 * The JSON of a packet, if that is a hand. Hands are nine in ten of all messages, and Socket.IO's dispatch of them would be
 * an eighth of the server's work. So the decoder drops them, and a `Connection` takes them from its transport.
 */
export const handJsonOf = (packet: unknown): string | undefined =>
  typeof packet === 'string' && packet.length < LARGE && packet.startsWith(HAND)
    ? packet.slice(EVENT_WITHOUT_ANSWER.length)
    : undefined;

/** Stands for the content of a large message. `json` is a list of its name and that content. */
export class Unparsed {
  constructor(readonly json: string) {}
}

function hasTooManyTokens(text: string): boolean {
  const marks = /[[{"]/g;
  for (let count = 0; count < MAX_JSON_TOKENS; count++) if (!marks.test(text)) return false;
  return true;
}

class LimitedDecoder extends Decoder {
  /** What it throws ends the connection. */
  override add(text: unknown): void {
    if (typeof text !== 'string') throw new Error('No message is binary.');
    if (handJsonOf(text)) return;
    if (text.length < LARGE) return super.add(text);
    const [start, nsp, id, name] = EVENT.exec(text) ?? [];
    if (!start) throw new Error('Only an event can be so large.');
    if (name === 'moves' && !hasTooManyTokens(text)) return super.add(text);
    const data = [name, new Unparsed(text.slice(start.length))];
    this.emitReserved('decoded', { type: PacketType.EVENT, nsp, id: id ? Number(id) : undefined, data });
  }
}

export const parser = { Encoder, Decoder: LimitedDecoder };
