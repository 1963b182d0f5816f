// A throwaway WordPress with its own MariaDB, from Debian's packages, on loopback.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { findOrInstall, onPath } from '../../scripts/browsers.mjs';
import { eventually } from './play.js';
import { freePort, startProcess } from './processes.js';

const PACKAGES = ['wordpress', 'wordpress-theme-twentytwentythree', 'php-cli', 'php-mysql', 'mariadb-server'];
const [CORE, THEME] = ['/usr/share/wordpress', '/usr/share/wordpress/wp-content/themes/twentytwentythree'];

export const AUTHOR = { name: 'author', password: 'only-for-this-test' };

export async function startWordPress(pluginZip) {
  const complete = () => (existsSync(THEME) && onPath('php') && onPath('mariadbd')) || undefined;
  findOrInstall(complete, PACKAGES, `WordPress is missing. On Debian: apt-get install ${PACKAGES.join(' ')}`);
  const folder = mkdtempSync(join(tmpdir(), 'puzzle-wp-'));
  const [root, socket, port] = [join(folder, 'site'), join(folder, 'socket'), await freePort()];
  const origin = `http://127.0.0.1:${port}`;
  const stops = [];
  const stop = async () => {
    for (const stopOne of stops) await stopOne();
    rmSync(folder, { recursive: true, force: true });
  };

  /** Runs PHP inside the site, and returns what it prints. */
  const php = (code, first = '') => {
    const script = `${first} $_SERVER['HTTP_HOST'] = '127.0.0.1:${port}'; require '${root}/wp-load.php'; ${code}`;
    return execFileSync('php', ['-r', script], { encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  };

  try {
    const database = ['--no-defaults', `--datadir=${folder}/data`, `--user=${userInfo().username}`];
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal', '--skip-test-db'], {
      stdio: 'ignore',
    });
    stops.push(
      startProcess(onPath('mariadbd'), [
        ...database,
        `--socket=${socket}`,
        `--pid-file=${folder}/pid`,
        '--skip-networking',
      ]),
    );
    await eventually(
      () =>
        execFileSync('mariadb', ['--no-defaults', '-S', socket, '-uroot', '-e', 'create database site'], {
          stdio: 'ignore',
        }),
      60_000,
    );

    // Debian's copy is full of links into other packages, and its .htaccess may be one that leads nowhere.
    execFileSync('sh', ['-c', 'mkdir "$1" && cp -rL "$0"/* "$1"', CORE, root]);
    mkdirSync(`${root}/wp-content/plugins`, { recursive: true });
    const constants = {
      DB_NAME: 'site',
      DB_USER: 'root',
      DB_PASSWORD: '',
      DB_HOST: `localhost:${socket}`,
      DB_CHARSET: 'utf8mb4',
      WP_HOME: origin,
      WP_SITEURL: origin,
      WP_HTTP_BLOCK_EXTERNAL: true,
      DISABLE_WP_CRON: true,
      FS_METHOD: 'direct',
      WP_DEFAULT_THEME: 'twentytwentythree',
    };
    const defines = Object.entries(constants).map(([name, value]) => `define('${name}', ${JSON.stringify(value)});`);
    writeFileSync(
      `${root}/wp-config.php`,
      `<?php ${defines.join('\n')} $table_prefix = 'wp_'; require_once ABSPATH . 'wp-settings.php';`,
    );
    php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php'; wp_install('Test', 'admin', 'admin@example.org', false);`,
      "define('WP_INSTALLING', true); function wp_new_blog_notification() {}",
    );
    cpSync(resolve(pluginZip), `${folder}/plugin.zip`);
    php(`require ABSPATH . 'wp-admin/includes/admin.php'; WP_Filesystem();
      update_option('show_avatars', 0);
      wp_insert_user(['user_login' => '${AUTHOR.name}', 'user_pass' => '${AUTHOR.password}', 'role' => 'author']);
      $unzipped = unzip_file('${folder}/plugin.zip', WP_PLUGIN_DIR);
      $problem = is_wp_error($unzipped) ? $unzipped : activate_plugin('puzzle-elements/puzzle-elements.php');
      if ($problem) throw new Exception($problem->get_error_message());`);
    stops.unshift(startProcess('php', ['-S', `127.0.0.1:${port}`, '-t', root], { PHP_CLI_SERVER_WORKERS: '3' }));
    await eventually(() => fetch(`${origin}/wp-login.php`));
  } catch (error) {
    await stop();
    throw error;
  }

  /** Publishes as the Author, so that WordPress filters the content as it does for that role. Returns the address. */
  const publish = (content) =>
    php(`wp_set_current_user(get_user_by('login', '${AUTHOR.name}')->ID);
      $content = wp_slash(base64_decode('${Buffer.from(content).toString('base64')}'));
      echo get_permalink(wp_insert_post(['post_title' => 'A post', 'post_status' => 'publish', 'post_content' => $content]));`);
  return { origin, publish, stop };
}
