import { verify } from 'puzzle-elements/engines';

// The deal on the page. To get these for your own puzzle, call save() on it.
const CONTEST = { game: 'slide-puzzle', seed: 'spring-contest', options: { columns: 3, rows: 3, timeLimit: 120 } };
const LARGEST_ENTRY = 100_000;

const entries = [];

function judge(form) {
  const verdict = verify(form.get('record'), CONTEST);
  if (!verdict.valid) return [400, verdict.reason];
  if (!verdict.won) return [400, 'That game was not won.'];
  // A record can be edited, so this and the time limit only keep honest players honest. The moves are proved.
  if (verdict.assisted) return [400, 'That game was won with help.'];
  entries.push({ player: (form.get('player') ?? '').slice(0, 40), moves: verdict.moves });
  const place = entries.filter(({ moves }) => moves < verdict.moves).length + 1;
  return [200, `Entered with ${verdict.moves} moves: place ${place} of ${entries.length}.`];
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
