import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { afterEach, describe, expect, it } from 'vitest';
import { cameraOf, movesMade, play, press, threatsInDiorama } from './board';
import { call, desktop, phone, seriousFindings, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage();
afterEach(closePages);

const roundabout = readFileSync(new URL('../src/delve/roundabout.json', import.meta.url), 'utf8');

const drop = (page: Page, buffer: Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });

async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readFileSync(await file.path(), 'latin1');
}

describe.each([
  ['desktop', desktop],
  ['phone', phone],
])('on a %s', (_, options) => {
  it('draws, solves and plays a dropped level that is no grid', async () => {
    const { page, errors } = await visit(browser, server, options);
    const { level, position } = await call(page, 'POST', '/levels/check', { text: roundabout });
    const { moves } = await call(page, 'POST', '/levels/solve', { level });
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    await page.goto('/#/level');
    await drop(page, Buffer.from(`\ufeff${roundabout}`, 'utf16le'));
    await page.getByText(`Par is ${moves.length}.`).waitFor();
    expect(await seriousFindings(page)).toEqual([]);

    await page.getByRole('link', { name: 'Play it' }).click();
    await press(page, 'Show the whole board');
    expect(await threatsInDiorama(page, level)).toEqual(position.state.threats);
    await play(page, moves);
    await page.getByRole('heading', { name: 'You escaped!' }).waitFor();
    await page.goBack();
    await page.getByRole('link', { name: 'Play it' }).click();
    await page.locator('.delve[data-status="playing"][aria-busy="false"]').waitFor();
    expect(await movesMade(page)).toBe(0);
    expect(asked.filter((url) => url.includes('/levels/'))).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('lays a dungeon card by card where the maker picks, and exports what is on the table', async () => {
    const { page, errors } = await visit(browser, server, options);
    await page.goto('/#/dungeon?seed=7&turns=auto,auto');
    await press(page, 'Lay it for me');
    await page.getByText('Next card: Junction').waitFor();
    await page.locator('canvas[data-drawn]').waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    const { placements } = await call(page, 'GET', '/dungeons?seed=7&turns=auto,auto,auto');
    await press(page, 'Lay it at exit 1 (place 3)');
    await page.getByRole('button', { name: 'Lay it at exit 2' }).first().waitFor();
    await press(page, 'Lay the rest');
    await page.getByText('Finished, with').waitFor();

    const dungeon = JSON.parse(await download(page, 'JSON'));
    expect(dungeon.tiles[4].squares).toEqual(placements[2].squares);
    const isRoom = (tile: number) => ['room', 'objective'].includes(dungeon.tiles[tile].role);
    const doors = dungeon.doors.filter(({ tiles }) => tiles.some(isRoom));
    // One more portal is the way in.
    expect(JSON.parse(await download(page, 'Universal VTT')).portals).toHaveLength(doors.length + 1);
    expect(await download(page, 'PNG')).toMatch(/^.PNG/);
    expect(await download(page, 'SVG')).toMatch(/^<svg/);
    expect(await download(page, 'Text')).toMatch(/^Seed 7/);
    expect(JSON.parse(await download(page, 'Tiled')).type).toBe('map');
    expect(errors).toEqual([]);
  });
});

it('lists every fault of a level with its place, and plays the solution of a sound one', async () => {
  const { page } = await visit(browser, server, { ...phone, locale: 'es-ES' });
  await page.goto('/#/level');
  const level = JSON.parse(roundabout);
  level.edges[0].to = '<b>nowhere</b>';
  level.enemies[1].kind = 'dragon';
  await drop(page, Buffer.from(JSON.stringify(level)));
  const faults = await page.getByRole('alert').textContent();
  expect(faults).toMatch(/edges\[0\].*<b>nowhere<\/b>/);
  expect(faults).toMatch(/enemies\[1\]/);

  const edges = Array.from({ length: 350 }, (_, edge) => ({ from: 'well', to: `nowhere${edge}` }));
  await drop(page, Buffer.from(JSON.stringify({ ...level, edges, lines: [], enemies: [] })));
  await page.getByText('350 errores').waitFor();

  await press(page, 'Probar un ejemplo');
  await page.getByRole('link', { name: 'Ver la solución' }).click();
  await page.getByRole('heading', { name: '¡Has escapado!' }).waitFor();
  expect(await movesMade(page)).toBe(12);
});

it('takes a seed and a mission, explains one that cannot be dealt, and pans and zooms', async () => {
  const { page } = await visit(browser, server);
  await page.goto('/#/dungeon');
  const set = async (label: string, value: string) => {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press('Enter');
  };
  await set('Least tiles before the objective', '18');
  await page.getByText('can add up to 19').waitFor();
  await set('Cards it hides among', '1');
  await page.getByText('Finished, with 19 tiles').waitFor();

  const before = await cameraOf(page);
  await page.mouse.move(500, 400);
  await page.mouse.down();
  await page.mouse.move(600, 450);
  await page.mouse.up();
  await expect.poll(async () => (await cameraOf(page)).x).not.toBe(before.x);
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await cameraOf(page)).scale).toBeGreaterThan(before.scale);
});
