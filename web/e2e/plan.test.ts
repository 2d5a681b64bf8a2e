import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { call, launchBrowser, password, phone, seriousFindings, Server, signUp, visit } from './harness';
import { gpx, line } from './tracks';

const folder = mkdtempSync(join(tmpdir(), 'comarca-streets-'));
let server: Server;
let browser: Browser;
let page: Page;
let errors: string[];
let savedLoop = '';

/** A grid of streets in Madrid, about 110 m apart. */
function writeTown(): string {
  const side = [...Array(31).keys()];
  const id = (row, column) => `n${row * side.length + column + 1}`;
  const nodes = side.flatMap((row) =>
    side.map(
      (column) => `${id(row, column)} x${(-3.72 + column * 0.0013).toFixed(4)} y${(40.4 + row / 1000).toFixed(3)}`,
    ),
  );
  const ways = side.flatMap((each) => [
    `w${2 * each + 1} Thighway=residential N${side.map((column) => id(each, column))}`,
    `w${2 * each + 2} Thighway=footway N${side.map((row) => id(row, each))}`,
  ]);
  const file = join(folder, 'town.osm.pbf');
  execFileSync('osmium', ['cat', '-F', 'opl', '-o', file], { input: [...nodes, ...ways, ''].join('\n') });
  return file;
}

async function drop(onto: Page, text: string) {
  const dataTransfer = await onto.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'sunday.gpx'));
    return transfer;
  }, text);
  await onto.dispatchEvent('main', 'drop', { dataTransfer });
}

async function dropOnMap(text: string) {
  await page.goto('/#/');
  await page.getByRole('button', { name: 'Where to walk' }).waitFor();
  await drop(page, text);
}

beforeAll(async () => {
  [server, browser] = await Promise.all([
    Server.start('--streets', writeTown(), '--base-map', 'streets'),
    launchBrowser(),
  ]);
  const geolocation = { latitude: 40.415, longitude: -3.7005 };
  ({ page, errors } = await visit(browser, server, { ...phone, geolocation, permissions: ['geolocation'] }));
  await signUp(page, 'Ana', server.firstInvitation);
});

afterAll(async () => {
  await browser?.close();
  await server?.stop();
  rmSync(folder, { recursive: true });
});

test('a player plans a loop on the server’s own streets, and saves it for a watch', async () => {
  const tile = page.waitForResponse((response) => /streets\/.*\.mvt/.test(response.url()) && response.ok());
  await page.goto('/#/plan');
  await tile;
  await page
    .getByRole('list', { name: 'Worth a walk' })
    .getByText(/Free land [1-9]/)
    .waitFor();
  await page.getByRole('button', { name: 'Where I am' }).click();
  await page.getByRole('button', { name: 'Find loops' }).click();
  await page.getByRole('radio', { name: /Loop 2/ }).check();
  const listed = await page.getByRole('list', { name: 'Captures, in order' }).getByText('Capture').count();
  expect(listed).toBeGreaterThan(3);
  await expect.poll(() => page.locator('.map .pin-capture').count()).toBe(listed);
  await page.getByRole('link', { name: 'Streets © OpenStreetMap contributors' }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save GPX' }).click();
  savedLoop = readFileSync(await (await download).path(), 'utf8');
  expect(savedLoop).toContain('<rtept');
  expect(savedLoop).not.toContain('<time');
});

test('the loop is followed on the live screen, after a reload with no signal too', async () => {
  await page.getByRole('button', { name: 'Follow it' }).click();
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole('button', { name: 'Start walking' }).click();
  await page
    .locator('.live')
    .getByText(/Your route:/)
    .waitFor();
  await expect.poll(() => page.locator('.map .pin-capture').count()).toBeGreaterThan(3);
  await page.getByRole('button', { name: 'Stop following the route' }).click();
  await expect.poll(() => page.locator('.map .pin-capture').count()).toBe(0);
  await page.context().setOffline(false);
});

test('a route dropped on the map gets a forecast, and is never a walk', async () => {
  await dropOnMap(savedLoop);
  await page.getByText('sunday.gpx has not been stored').waitFor();
  await dropOnMap(gpx(line(server.now() - 7200, 0, 3000)).toString());
  await page.getByRole('button', { name: 'Not yet: show what it would score' }).click();
  await page.getByText('3 km', { exact: true }).first().waitFor();
  expect((await call(page, 'GET', '/walks')).walks).toEqual([]);
  expect(errors).toEqual([]);
});

test('a route dropped while the map is still loading is not uploaded either', async () => {
  const newcomer = await visit(browser, server, { ...phone, serviceWorkers: 'block' });
  await newcomer.page.request.post('/api/v1/session', { data: { name: 'Ana', password } });
  await newcomer.page.route('**/api/v1/leaderboard', () => undefined);
  const loading = newcomer.page.waitForRequest('**/api/v1/leaderboard');
  await newcomer.page.goto('/#/');
  await loading;
  await drop(newcomer.page, gpx(line(server.now() - 7200, 0, 3000)).toString());
  await newcomer.page.getByRole('button', { name: 'Not yet: show what it would score' }).waitFor();
  expect((await call(page, 'GET', '/walks')).walks).toEqual([]);
});
