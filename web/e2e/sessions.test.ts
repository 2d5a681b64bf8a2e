import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { call, password, phone, signUp, visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line } from './tracks';

setStage('--open-signup');

/** One phone, on which the last of these new players is signed in. */
async function sharedPhone(...names: string[]) {
  const { page } = await visit(browser, server, { ...phone, serviceWorkers: 'block' });
  for (const name of names) await signUp(page, name);
  return page;
}

async function signOut(page: Page) {
  await page.goto('/#/account');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
}

async function signIn(page: Page, name: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'My walks' }).waitFor();
}

const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).sort());
const walksOf = async (page: Page) => (await call(page, 'GET', '/walks')).walks;

test('the next person on a phone gets neither the upload report, nor the queued files, nor anything stored', async () => {
  const page = await sharedPhone('Ben', 'Ana');
  const files = ['first', 'second', 'third'].map((name, index) => ({
    name: `${name}.gpx`,
    mimeType: 'application/gpx+xml',
    buffer: gpx(line(server.now() - (index + 1) * 7200, 0, 1200)),
  }));
  const sent: string[] = [];
  await page.route('**/uploads?*', (route) => {
    sent.push(route.request().url());
    if (sent.length !== 2) void route.continue();
  });
  await page.goto('/#/walks');
  await page.locator('input[type=file]').setInputFiles(files);
  await page.getByText('1 new walk').waitFor();
  await page.evaluate(() => localStorage.setItem('comarca.of-a-page-not-loaded', '1'));
  await page.goto('/#/account');
  await page.getByText('2 files have yet to be uploaded').waitFor();

  await signOut(page);
  expect((await storedKeys(page)).filter((key) => key !== 'comarca.map.tiling')).toEqual(['comarca.server']);
  await signIn(page, 'Ben');
  await page.goto('/#/walks');
  await page.locator('input[type=file]').waitFor({ state: 'attached' });
  expect(await page.getByText('.gpx').count()).toBe(0);
  expect(sent).toHaveLength(2);
  expect(await walksOf(page)).toEqual([]);
});

test('fixes that were not sent wait for their own player', async () => {
  const page = await sharedPhone('Dora', 'Carla');
  await page.goto('/#/account');
  await page.getByText('Signed in as Carla').waitFor();
  await page.route('**/fixes', (route) => route.abort());
  const waiting = { player: (await call(page, 'GET', '/me')).id, fixes: line(server.now() - 3600, 0, 1200) };
  await page.evaluate(
    ({ player, fixes }) =>
      new Promise((done) => {
        const opening = indexedDB.open('comarca');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction('outbox', 'readwrite');
          for (const fix of [...fixes, null]) transaction.objectStore('outbox').add({ player, fix });
          transaction.oncomplete = () => done(null);
        };
      }),
    waiting,
  );
  await signOut(page);
  await page.getByText('Some positions or results could not be sent').waitFor();
  await page.unroute('**/fixes');

  await signIn(page, 'Dora');
  await page.reload();
  await page.getByRole('link', { name: 'My walks' }).waitFor();
  expect(await walksOf(page)).toEqual([]);
  await signOut(page);
  await signIn(page, 'Carla');
  await expect.poll(async () => (await walksOf(page)).length).toBe(1);
});

test('signing out in one tab signs out the others', async () => {
  const page = await sharedPhone('Eva');
  const other = await page.context().newPage();
  await other.goto('/#/account');
  await other.getByText('Signed in as Eva').waitFor();
  await signOut(page);
  await other.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(await storedKeys(other)).not.toContain('comarca.me');
});

test('a session that is ended elsewhere says so, and leaves nothing', async () => {
  const page = await sharedPhone('Fede');
  await Promise.all([page.waitForResponse('**/live/surroundings'), page.goto('/#/account')]);
  // The last of the page's requests, any of which would find the session ended before the click.
  await page.getByText('You are in no team').waitFor();
  await page.context().clearCookies();
  await page.getByRole('link', { name: 'My walks' }).click();
  await page.getByText('You have been signed out').waitFor();
  expect(await storedKeys(page)).not.toContain('comarca.me');
});

/** Opens the account page from what the phone remembers. The session is not heard of until a token is asked for. */
async function openUnheard(page: Page, name: string) {
  await page.goto('/#/account');
  await page.getByText(`Signed in as ${name}`).waitFor();
  let silent = true;
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().endsWith('/me/tokens')) silent = false;
  });
  await page.route('**/api/v1/server', (route) => (silent ? route.abort() : route.continue()));
  await page.reload();
}

async function makeToken(page: Page) {
  await page.locator('input[name=label]').fill('Laptop');
  await page.locator('input[name=label]').press('Enter');
}

const tokensOf = async (page: Page) => (await call(page, 'GET', '/me/tokens')).tokens;

test('a page that was opened with no signal can make a change as soon as there is one', async () => {
  const page = await sharedPhone('Gala');
  await openUnheard(page, 'Gala');
  await makeToken(page);
  await expect.poll(() => tokensOf(page)).toMatchObject([{ label: 'Laptop' }]);
});

test('that change is not made for another player, who has signed in meanwhile', async () => {
  const page = await sharedPhone('Hugo');
  await openUnheard(page, 'Hugo');
  await signUp(page, 'Inés');
  await makeToken(page);
  await page.getByText('Signed in as Inés').waitFor();
  expect(await tokensOf(page)).toEqual([]);
});
