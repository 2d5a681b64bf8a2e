import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { phone, seriousFindings, Server, visit } from './harness';
import { browser, server, setStage } from './stage';

setStage();

async function settled(page: Page) {
  await page.locator('.borders[aria-busy=false]').waitFor();
}

/** Each realm's share of the map in percent, and last the disputed share. */
async function shares(page: Page) {
  await settled(page);
  return (await page.locator('.realm-legend b').allTextContents()).map((text) => parseInt(text));
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await file.path());
}

/** From one cell of a square board to another. */
async function drag(page: Page, from: [number, number], to: [number, number]) {
  await page.locator('.realm-board').scrollIntoViewIfNeeded();
  const board = (await page.locator('.realm-board').boundingBox())!;
  const over = ([x, y]: [number, number]): [number, number] => [
    board.x + ((x + 0.5) / 40) * board.width,
    board.y + ((y + 0.5) / 30) * board.height,
  ];
  await page.mouse.move(...over(from));
  await page.mouse.down();
  await page.mouse.move(...over(to), { steps: 4 });
  await page.mouse.up();
}

test('a visitor with no account plays with all three models', async () => {
  const { page, errors } = await visit(browser, server);
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.goto('/#/borders');
  const scenario = async () => JSON.parse((await download(page, 'Scenario')).toString());

  const grown = await shares(page);
  expect(grown).toHaveLength(5);
  await page.getByLabel('Culture').fill('70');
  expect((await shares(page))[3]).toBeGreaterThan(grown[3]!);
  await page.getByLabel('Contested').check();
  expect((await shares(page))[4]).toBeGreaterThan(0);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByLabel('Square').check();
  await page.getByRole('button', { name: 'Water' }).click();
  await settled(page);
  await drag(page, [0, 15], [39, 15]);
  expect((await scenario()).terrain[15]).toBe('w'.repeat(40));

  await page.getByLabel('Voronoi').check();
  const before = await shares(page);
  await drag(page, [20, 13], [38, 1]);
  expect((await scenario()).realms[4].cities[0].at).toEqual([38, 1]);
  expect((await shares(page))[4]).toBeLessThan(before[4]!);
  await page.getByRole('button', { name: /^Sierra/ }).press('ArrowLeft');
  await page.getByRole('button', { name: 'New seed' }).click();
  await page.getByLabel('Fit to the land').check();
  expect(await scenario()).toMatchObject({ snap: true, realms: { 4: { cities: [{ at: [37, 1] }] } } });
  expect((await shares(page)).reduce((sum, share) => sum + share)).toBeLessThan(90);

  await page.getByLabel('Pressure').check();
  await page.getByLabel('Lead needed').fill('2');
  const rivals = await shares(page);
  await page.getByLabel('Alliance').selectOption('0+1');
  expect((await shares(page))[3]).toBeLessThan(rivals[3]!);
  await page.getByLabel('Weight of Ribera').fill('20');
  await page
    .getByRole('button', { name: /^Umbría/ })
    .first()
    .press('ArrowLeft');
  const beforeTurns = await scenario();
  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByText('goes over to Ribera').first().waitFor();
  await page.getByRole('button', { name: 'Back to the start' }).click();
  await page.getByText('Turn 0').waitFor();
  expect(await scenario()).toEqual({ ...beforeTurns, turn: 0 });

  expect((await download(page, 'PNG')).subarray(1, 4).toString()).toBe('PNG');
  expect((await download(page, 'SVG')).toString()).toMatch(/url\(#hatch\).*Umbría<\/text>/s);
  expect([errors, posts]).toEqual([[], []]);
});

test('a map is kept, shared by link, and opened from its file', async () => {
  const { page, errors } = await visit(browser, server);
  const scenarioOn = async (one: Page) => {
    await settled(one);
    return JSON.parse((await download(one, 'Scenario')).toString());
  };
  const open = (text: string) =>
    page.locator('input[type=file]').setInputFiles({ name: 'mine.json', mimeType: '', buffer: Buffer.from(text) });
  await page.goto('/#/borders');
  await page.getByRole('button', { name: 'Water' }).click();
  await settled(page);
  await page.locator('.realm-board img').click();
  await page.getByRole('button', { name: /^Vega/ }).press('ArrowUp');
  const mine = await scenarioOn(page);
  await page.reload();
  expect(await scenarioOn(page)).toEqual(mine);

  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  const friend = (await visit(browser, server)).page;
  await friend.goto(link.slice(0, -9));
  await friend.getByText('This link is damaged').waitFor();
  await friend.goto(link);
  await friend.waitForURL(/#\/borders$/);
  expect(await scenarioOn(friend)).toMatchObject(mine);

  await page.getByRole('button', { name: 'Start afresh' }).dblclick();
  expect(await scenarioOn(page)).not.toEqual(mine);
  await page.getByRole('button', { name: 'Bring back the last map' }).click();
  expect(await scenarioOn(page)).toEqual(mine);

  await open(JSON.stringify({ ...mine, polcy: 'first' }));
  await page.getByText(/mine.json could not be opened.*polcy/).waitFor();
  await open(readFileSync('../examples/borders/graph.json', 'utf8'));
  await page.getByText('This page opens plain square and hex boards').waitFor();
  await open(JSON.stringify({ ...mine, realms: mine.realms.slice(0, 2) }));
  await expect.poll(() => shares(page)).toHaveLength(3);
  expect((await scenarioOn(page)).terrain).toEqual(mine.terrain);
  expect(errors).toEqual([]);
});

test('the page fits a phone, speaks Spanish and needs no connection', async () => {
  const { page } = await visit(browser, server, { ...phone, locale: 'es-ES' });
  await page.goto('/#/borders');
  await settled(page);
  expect(await page.evaluate('document.querySelector("main").scrollWidth')).toBeLessThanOrEqual(phone.viewport.width);

  await page.context().setOffline(true);
  await page.getByLabel('Presión').check();
  await expect.poll(() => shares(page)).toHaveLength(4);
  expect(await seriousFindings(page)).toEqual([]);
});

test('the map of the game shows realms when switched to them', async () => {
  const demo = await Server.start('--demo');
  try {
    const { page, errors } = await visit(browser, demo);
    await page.request.post('/api/v1/session/guest');
    await page.goto('/');
    await page.getByRole('button', { name: 'Layers and key' }).click();
    const drawn = page.waitForResponse(
      async (response) => /\/realms\/.*\.mvt/.test(response.url()) && (await response.body()).includes('frontier'),
    );
    await page.getByLabel('Realms').check();
    await drawn;
    await page.getByText('up to 4 hexes away').waitFor();
    await page.getByLabel('Realms').uncheck();
    await page.getByLabel('Realms').check();
    await page.getByRole('link', { name: 'Borders' }).click();
    await settled(page);
    expect(errors).toEqual([]);
  } finally {
    await demo.stop();
  }
});
