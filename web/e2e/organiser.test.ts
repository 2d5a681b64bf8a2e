import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { toLocalInput } from '../src/ui/dateInputs';
import { anaAndBen, call, phone, visit, type Visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line, passSlot } from './tracks';

const longName = 'W'.repeat(40);

let ana: Visit;
let ben: Visit;

setStage('--backup-download');
beforeAll(async () => {
  [ana, ben] = await anaAndBen(browser, server, phone);
});

afterEach(() => expect([...ana.errors, ...ben.errors]).toEqual([]));

async function download(page: Page, link: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: link }).click()]);
  return readFileSync(await file.path());
}

const overflow = (page: Page) => page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);

test('a dated walk is posted as text, and a member adds it to their calendar', async () => {
  await ana.page.goto('/#/notices');
  await ana.page.getByRole('button', { name: 'Plan a walk' }).click();
  await ana.page.getByLabel('Title').fill('<b>River</b> walk');
  await ana.page.getByLabel('Date and time').fill(toLocalInput(server.now() + 3 * 86_400));
  await ana.page.getByLabel('Meeting place').fill('Old bridge');
  await ana.page.getByRole('button', { name: 'Post it' }).click();
  await ana.page.getByText('<b>River</b> walk').waitFor();

  await ben.page.goto('/#/notices');
  await ben.page.getByText('<b>River</b> walk').waitFor();
  expect((await download(ben.page, 'Add to my calendar')).toString()).toContain('LOCATION:Old bridge');
});

test('the list shows how much each has walked, and a long name stays on the page', async () => {
  const { page } = ana;
  await call(ben.page, 'POST', '/uploads', gpx(line(server.now() - 7200, 0, 3000)));
  await passSlot(server, ben.page);
  await page.goto('/#/organiser');
  await page.getByRole('link', { name: /Ben.*Last walked.*3 km in 1 walk/ }).click();
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.getByLabel('Name', { exact: true }).fill(longName);
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('heading', { name: longName }).waitFor();
  expect(await overflow(page)).toBe(0);
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('link', { name: longName }).waitFor();
  expect(await overflow(page)).toBe(0);
});

test('a player is told of a reset link, whose page names the account and refuses it once used', async () => {
  const { token } = await call(ana.page, 'POST', '/admin/players/2/reset');
  await ben.page.reload();
  await ben.page.getByText('A password reset link was made for your account').waitFor();

  const { page } = await visit(browser, server, phone);
  await page.goto(`/#/reset/${token}`);
  await page.getByText(`This link is for the account of ${longName}`).waitFor();
  await page.getByLabel('New password').fill('another long walk');
  await page.getByRole('button', { name: 'Save and sign in' }).click();
  await page.getByText('A reset link was used to set your password').waitFor();
  await page.goto(`/#/reset/${token}`);
  await page.getByText('This link is used up').waitFor();
  expect(await page.getByLabel('New password').count()).toBe(0);
  await page.close();
});

test('the organiser downloads a backup', async () => {
  expect((await download(ana.page, 'Download a backup')).subarray(0, 2).toString()).toBe('PK');
});

test('the organiser is shown whatever keeps walks from being scored', async () => {
  const { page } = ana;
  const troubles = {
    failure: 'world.db: database or disk is full',
    last_tick_in_future: true,
    set_aside: [{ player: { id: 2, name: longName, colour: 1 }, source: 'owntracks', fault: 'a damaged row' }],
  };
  const clock = await call(page, 'GET', '/admin/clock');
  // The server's own tests bring these about. Here only its answer is made up.
  const context = await browser.newContext({
    ...phone,
    storageState: await page.context().storageState(),
    serviceWorkers: 'block',
  });
  const troubled = await context.newPage();
  await troubled.route('**/admin/clock', (route) => route.fulfill({ json: { ...clock, ...troubles } }));
  await troubled.goto(`${server.url}/#/organiser`);
  for (const text of ['disk is full', 'Nothing is scored until it catches up', 'owntracks: a damaged row']) {
    await troubled.getByText(text).waitFor();
  }
  expect(await overflow(troubled)).toBe(0);
  await context.close();
});

test('a removed player is gone from the list', async () => {
  const { page } = ana;
  await page.getByRole('link', { name: longName }).click();
  await page.getByRole('button', { name: 'Remove from the club' }).click();
  await page.getByLabel('I know that this cannot be undone').check();
  await page.getByRole('button', { name: 'Remove for good' }).click();
  await page.getByRole('heading', { name: '1 player' }).waitFor();
});
