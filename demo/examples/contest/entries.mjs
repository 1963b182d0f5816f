import { verify } from 'puzzle-elements/engines';

// The deal on the page. To get these for your own puzzle, call save() on it.
const CONTEST = { game: 'slide-puzzle', seed: 'spring-contest', options: { columns: 3, rows: 3, timeLimit: 120 } };
const LARGEST_ENTRY = 100_000;

const LONGEST_NAME = 40;

/** By game. */
const entries = new Map();

function judge(form) {
  const player = (form.get('player') ?? '').trim();
  if (!player || player.length > LONGEST_NAME) return [400, `Give your name, in up to ${LONGEST_NAME} characters.`];
  const verdict = verify(form.get('record'), CONTEST);
  if (!verdict.valid) return [400, verdict.reason];
  if (!verdict.won) return [400, 'That game was not won.'];
  // A record can be edited, so this and the time limit only keep honest players honest. The moves are proved.
  if (verdict.assisted) return [400, 'That game was won with help.'];
  // Two people may find the same moves, but hardly in the same millisecond.
  const { log, cursor, elapsed } = JSON.parse(form.get('record').trim());
  const game = JSON.stringify([log.slice(0, cursor), elapsed]);
  const isNew = !entries.has(game);
  if (isNew) entries.set(game, { player, moves: verdict.moves });
  const place = [...entries.values()].filter(({ moves }) => moves < verdict.moves).length + 1;
  const standing = `with ${verdict.moves} moves: place ${place} of ${entries.size}.`;
  return [200, isNew ? `Entered ${standing}` : `That win is already entered, ${standing}`];
}

/** Answers the form's POST. */
export function takeEntry(request, response) {
  let body = '';
  request.on('data', (chunk) => body.length <= LARGEST_ENTRY && (body += chunk));
  request.on('end', () => {
    const [status, message] =
      body.length > LARGEST_ENTRY ? [413, 'That entry is too large.'] : judge(new URLSearchParams(body));
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
  });
}
