import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { call, desktop, phone, signUp, visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line, passSlot } from './tracks';

let page: Page;

setStage();
beforeAll(async () => {
  ({ page } = await visit(browser, server, { ...phone, serviceWorkers: 'block' }));
  await signUp(page, 'Ana', server.firstInvitation);
  await call(page, 'POST', '/uploads', gpx(line(server.now() - 7200, 0, 6000)));
  await passSlot(server, page);
});

test('"Try again" brings back the tiles, the summary and the news', async () => {
  const lost = /\/api\/v1\/(map|tiles|leaderboard|tables|me\/territory|me\/news)/;
  await page.route(lost, (route) => route.abort());
  await page.goto('/');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  await page.unroute(lost);
  const tile = page.waitForResponse((response) => response.url().endsWith('.mvt') && response.ok());
  await page.getByRole('button', { name: 'Try again' }).click();
  await tile;
  await page.getByRole('region', { name: 'Your land' }).waitFor();
  await page.getByRole('button', { name: 'Got it' }).click();
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('on a phone the map stays in sight behind a popup that scrolls', async () => {
  const { base } = await call(page, 'GET', '/me/territory');
  await page.setViewportSize({ width: 390, height: 560 });
  await page.goto(`/#/?hex=${base.cell}`);
  const popup = page.getByRole('region', { name: 'Hex', exact: true });
  await popup.getByText('Your base', { exact: true }).waitFor();
  expect(await popup.evaluate((element) => element.scrollHeight > element.clientHeight)).toBe(true);
  // A blank strip is one colour, which makes a PNG of a few hundred bytes.
  const { y } = (await popup.boundingBox()) ?? { y: 0 };
  const strip = { x: 20, y: y - 80, width: 120, height: 50 };
  await expect.poll(async () => (await page.screenshot({ clip: strip })).length).toBeGreaterThan(1500);
});

test('on a desktop the base is clear of the popup', async () => {
  await page.setViewportSize(desktop.viewport);
  await page.goto('/#/');
  await page.reload();
  const pin = page.locator('.pin-base');
  const at = async () => (await pin.boundingBox()) ?? { x: 0, y: 0 };
  await pin.waitFor();
  const start = await at();
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(400, 260, { steps: 4 });
  await page.mouse.up();
  await page.mouse.click(800, 260);
  const popup = page.getByRole('region', { name: 'Hex', exact: true });
  await popup.getByRole('heading').first().waitFor();
  const { x, width } = (await popup.boundingBox()) ?? { x: Infinity, width: 0 };
  await expect.poll(async () => (await at()).x).toBeGreaterThan(x + width);
});

test('the map says why its points are more than those in the tables', async () => {
  await call(page, 'PUT', '/admin/rules', { rules: { capture_points: 70 } });
  await call(page, 'POST', '/uploads', gpx(line(server.now() - 3600, 0, 1200)));
  await passSlot(server, page);
  const { points: full } = await call(page, 'GET', '/me/territory');
  const { value: shown } = (await call(page, 'GET', '/tables/points')).rows[0];
  expect(shown).toBeLessThan(full);
  await page.reload();
  await page.getByText(`${shown} in the tables.`).waitFor();
  await page.getByRole('link', { name: 'Why fewer?' }).click();
  await page.getByText(`your map says ${full}, and the table ${shown}.`).waitFor();
  await page.goBack();
});

test('while the clock is held, no time is promised for the next scoring', async () => {
  await page.getByText('Next scoring at').waitFor();
  server.moveClock(4 * 24 * 3600);
  await page.getByRole('link', { name: 'Walk', exact: true }).click();
  await page.getByText('Scoring is paused').waitFor();
  expect(await page.getByText('Next scoring at').count()).toBe(0);
});
