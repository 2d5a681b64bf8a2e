import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterEach, expect, it } from 'vitest';
import { cameraOf, play, press } from './board';
import { call, desktop, phone, seriousFindings, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage();
afterEach(closePages);

async function openEditor(options: object, address = '/#/editor') {
  const visitor = await visit(browser, server, { ...options, serviceWorkers: 'block' });
  await visitor.page.addInitScript(() => localStorage.setItem('comarca.delve-flat', 'true'));
  await visitor.page.goto(address);
  return visitor;
}

const statusOf = (page: Page) => page.locator('.editor-status[aria-busy="false"]').textContent();
const expectStatus = (page: Page, text: string) => expect.poll(() => statusOf(page), { interval: 30 }).toContain(text);

/** The pixel of a point of the level. */
async function pixelOf(page: Page, x: number, y: number): Promise<[number, number]> {
  const [camera, box] = [await cameraOf(page), await page.locator('.editor-canvas').boundingBox()];
  return [
    box.x + box.width / 2 + (x - camera.x) * camera.scale,
    box.y + box.height / 2 + (y - camera.y) * camera.scale,
  ];
}

it('is drawn in with a mouse, played, saved, shared and found again after a reload', async () => {
  const { page, errors } = await openEditor(desktop);
  const use = async (tool: string, ...points: [number, number][]) => {
    await page.getByRole('radio', { name: tool, exact: true }).first().check();
    for (const [x, y] of points) await page.mouse.click(...(await pixelOf(page, x, y)));
  };
  await expectStatus(page, 'Par 6 · Easy');
  await page.mouse.move(...(await pixelOf(page, 4, 2)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 5, 2)));
  await page.mouse.move(...(await pixelOf(page, 5, 3)));
  await page.mouse.up();
  await use('Exit', [5, 3]);
  await expectStatus(page, 'Par 8');
  await use('Door', [4.5, 2]);
  await expectStatus(page, 'No escape');
  expect(await page.locator('.editor-flag.warning').count()).toBe(1);
  await use('Key', [4, 0]);
  await use('Guard', [0, 0]);
  await expectStatus(page, '1 fault');
  expect(await page.locator('.editor-flag.error').count()).toBe(1);
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, 'Undo');
  await use('Guard', [2, 0], [2, 0]);
  await expectStatus(page, 'Par 8');
  expect(await page.locator('[data-threat]').count()).toBe(3);
  await use('Sight', [2, 0], [2, 1], [2, 2]);
  await expect.poll(() => page.locator('[data-threat]').count()).toBe(2);

  await page.reload();
  await expect.poll(() => page.locator('[data-threat]').count()).toBe(2);
  await press(page, 'Undo');
  await expect.poll(() => page.locator('[data-threat]').count()).toBe(3);
  await press(page, 'Open, save and share');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the file')]);
  const { level, warnings } = await call(page, 'POST', '/levels/check', {
    text: readFileSync(await file.path(), 'utf8'),
  });
  expect(warnings).toEqual([]);
  await press(page, 'Make a link');
  const link = await page.getByLabel('This link holds').inputValue();
  await page.keyboard.press('Escape');
  await press(page, 'Play it');
  await play(page, (await call(page, 'POST', '/levels/solve', { level })).moves);
  await page.getByRole('heading', { name: 'You escaped!' }).waitFor();
  expect(errors).toEqual([]);

  const { page: friend } = await openEditor(desktop, link.slice(0, -9));
  await friend.getByText('It may have been cut short').waitFor();
  await friend.goto(link);
  await expectStatus(friend, 'Par 8');
  await press(friend, 'Undo');
  await expectStatus(friend, 'Par 6');
});

it('is drawn in by keyboard alone', async () => {
  const { page } = await openEditor(desktop);
  await expectStatus(page, 'Par 6');
  await page.locator('.editor-canvas').focus();
  const type = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await type('ArrowLeft Enter ArrowLeft Enter s Enter');
  await expectStatus(page, 'Par 8');
  await type('e Enter ArrowRight Enter');
  await expectStatus(page, 'No escape');
  await type('Control+z');
  await expectStatus(page, 'Par 8');
  await type('Shift+ArrowUp v Enter Delete');
  await expectStatus(page, 'No escape');
  expect(await page.locator('[data-node]').count()).toBe(16);
});

it('opens a file with a fault on a phone, in Spanish, and mends it by touch', async () => {
  const { page, errors } = await openEditor({ ...phone, locale: 'es-ES' });
  const level = JSON.parse(readFileSync(new URL('../src/delve/roundabout.json', import.meta.url), 'utf8'));
  const buffer = Buffer.from(JSON.stringify({ ...level, exit: 'stall' }));
  await press(page, 'Abrir, guardar y compartir');
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
  await page.getByText('la salida "stall" es un obstáculo').waitFor();
  await page.getByRole('radio', { name: 'Salida' }).tap();
  const road = level.nodes.find(({ id }) => id === level.exit);
  await page.touchscreen.tap(...(await pixelOf(page, road.x, road.y)));
  await expectStatus(page, 'Par 12');
  expect(await seriousFindings(page)).toEqual([]);
  expect(errors).toEqual([]);
});
