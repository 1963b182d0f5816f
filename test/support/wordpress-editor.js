// Works WordPress's block editor as an Author does.
import { AUTHOR } from './wordpress-site.js';

/** Starts a post with a Puzzle block in it. `canvas` holds the post: a frame in newer releases, and the page in older. */
export async function newPost(lab, site, title = 'Puzzle') {
  // The guide for newcomers would open at some time, and only once.
  site.php(`update_user_meta(get_user_by('login', '${AUTHOR.name}')->ID, 'wp_persisted_preferences', [
    'core/edit-post' => ['welcomeGuide' => false], 'core' => ['enableChoosePatternModal' => false], '_modified' => gmdate('c'),
  ]);`);
  // In a narrower window, older releases close the sidebar when the inserter opens.
  const editor = await lab.visit(`${site.origin}/wp-login.php`, { viewport: { width: 1500, height: 1100 } });
  editor.setDefaultTimeout(90_000);
  const form = { log: AUTHOR.name, pwd: AUTHOR.password };
  await editor.request.post(`${site.origin}/wp-login.php`, { form, maxRedirects: 0 });
  await editor.goto(`${site.origin}/wp-admin/post-new.php`);
  const canvas = parseFloat(site.version) >= 6.3 ? editor.frameLocator('[name=editor-canvas]') : editor;
  await canvas.getByRole('textbox', { name: 'Add title' }).fill('My puzzle');
  await editor
    .getByRole('button', { name: /block inserter$/i })
    .first()
    .click();
  await editor.getByRole('searchbox').fill('jigsaw');
  await editor.getByRole('option', { name: title }).click();

  const sidebar = editor.getByRole('region', { name: 'Editor settings' });
  await sidebar.getByLabel('Kind of puzzle').waitFor();
  const preview = canvas.frameLocator('iframe[title^="Puzzle preview"]').locator('body > *');
  return { editor, sidebar, canvas, preview };
}

/** Returns the post's address. */
export async function publishFrom(editor) {
  await editor.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = editor.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return panel
    .getByRole('link', { name: /^View Post/i })
    .first()
    .getAttribute('href');
}
