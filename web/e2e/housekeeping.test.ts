import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { anaAndBen, call, password, type Visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line } from './tracks';

let ana: Visit;
let ben: Visit;

setStage();
beforeAll(async () => {
  [ana, ben] = await anaAndBen(browser, server);
});

afterEach(() => expect([...ana.errors, ...ben.errors]).toEqual([]));

async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const held = new DataTransfer();
      held.items.add(new File([file.text], file.name));
      return held;
    },
    { name, text },
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a file dropped on any page is uploaded, except on the level page, which takes it as a level', async () => {
  const { page } = ana;
  await page.goto('/#/account');
  await page.getByText('Signed in as Ana').waitFor();
  await drop(page, 'walk.gpx', gpx(line(server.now() - 7200, 0, 3000)).toString());
  await page.getByText('1 new walk').waitFor();

  await page.goto('/#/level');
  await page.getByRole('link', { name: /sample/i }).waitFor();
  await drop(
    page,
    'yard.json',
    readFileSync(resolve(import.meta.dirname, '../../examples/levels/courtyard.json'), 'utf8'),
  );
  await page.getByText('Par is 13.').waitFor();
  expect(page.url()).toContain('#/level');
});

test('a player chooses a colour, makes and revokes a token, and changes their password', async () => {
  const { page } = ben;
  await page.goto('/#/account');
  await page.getByRole('radio', { name: 'Wine' }).click();
  await expect.poll(async () => (await call(page, 'GET', '/me')).colour).toBe(10);

  await page.getByLabel('What is it for?').fill('my script');
  await page.getByRole('button', { name: 'Make a token' }).click();
  const headers = { Authorization: `Bearer ${await page.getByLabel('Your new token').inputValue()}` };
  const status = async () => (await fetch(`${server.url}/api/v1/me`, { headers })).status;
  expect(await status()).toBe(200);
  await page.getByRole('button', { name: 'Revoke' }).click();
  await expect.poll(status).toBe(401);

  await page.getByLabel('Current password').fill('not my password');
  await page.getByLabel('New password').fill('another long walk');
  await page.getByRole('button', { name: 'Change password' }).click();
  await page.getByText('That is not your current password.').waitFor();
  await page.getByLabel('Current password').fill(password);
  await page.getByRole('button', { name: 'Change password' }).click();
  await page.getByText('Password changed.').waitFor();
  expect((await call(page, 'GET', '/me')).name).toBe('Ben');
});

test('without HTTPS, the walk page says why it cannot start', async () => {
  const page = await ben.page.context().newPage();
  await page.addInitScript('Object.defineProperty(window, "isSecureContext", { value: false })');
  await page.goto('/#/walk');
  await page.getByText('HTTPS').waitFor();
  expect(await page.getByRole('button', { name: 'Start' }).and(page.locator(':enabled')).count()).toBe(0);
  await page.close();
});

test('a suspended player is signed out, and told why', async () => {
  await ana.page.goto('/#/organiser');
  await ana.page.getByRole('link', { name: 'Ben' }).click();
  await ana.page.getByLabel('Suspended: cannot sign in').click();
  await expect.poll(async () => (await ben.page.request.get('/api/v1/walks')).ok()).toBe(false);
  await ben.page.reload();
  await ben.page.getByText('The organiser has suspended this account.').waitFor();
});

test('after a long gap the game waits for the organiser, who runs the missed hours', async () => {
  const { page } = ana;
  server.moveClock(4 * 24 * 3600);
  const held = page.getByText('The game is waiting for you');
  await page.goto('/#/organiser');
  await expect.poll(() => page.reload().then(() => held.waitFor({ timeout: 3000 }))).toBeUndefined();
  await page.getByRole('button', { name: 'Run every missed hour' }).click();
  await held.waitFor({ state: 'hidden' });
  await expect.poll(async () => (await call(page, 'GET', '/walks')).walks[0].status).toBe('scored');
});
