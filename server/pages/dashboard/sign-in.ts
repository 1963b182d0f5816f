import { html, nothing } from 'lit';
import { call } from './api.js';
import { button } from './parts.js';
import { textField } from './fields.js';
import { type Screen, action } from './screen.js';

/** The link is spent by a press, as mail scanners open links. `isFirst` asks for the name, which an invitation has. */
export function signInScreen(link: string, isFirst: boolean, done: () => unknown): Screen {
  let name = '';
  const signIn = action(async () => {
    await call('POST', '../admin/sign-in', { link, name });
    await done();
  });
  return () =>
    html`<section class="card narrow fields">
      <h1>Welcome</h1>
      <p>This link signs you in to the puzzle dashboard on this device, for 30 days. It works once.</p>
      ${isFirst ? textField({ label: 'Your name', value: name, set: (typed) => (name = typed), help: 'Other editors see it beside your changes.' }) : nothing}
      ${button('Sign in', signIn, 'primary')}
    </section>`;
}

export const signedOutScreen: Screen = () =>
  html`<section class="card narrow fields">
    <h1>You need a sign-in link</h1>
    <p>There are no passwords. Ask an editor to invite you, under Editors. Or, where the server runs:</p>
    <pre><code>npm run -s server -- invite "Your name"</code></pre>
  </section>`;
