import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterEach, expect, it } from 'vitest';
import { movesMade, play, press } from './board';
import { call, password, phone, signUp, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage('--open-signup');
afterEach(closePages);

const firstSteps = 'lesson-first-steps';

/** On the flat board, which is quick to draw with no graphics card. */
async function arrive(options: BrowserContextOptions = { ...phone, serviceWorkers: 'block' }) {
  const visitor = await visit(browser, server, options);
  await visitor.page.context().addInitScript(() => localStorage.setItem('comarca.delve-flat', 'true'));
  return visitor;
}

async function solutionOf(page: Page, id: string): Promise<string[]> {
  const { level } = await call(page, 'GET', `/delves/${id}`);
  return (await call(page, 'POST', '/levels/solve', { level })).moves;
}

async function open(page: Page, id: string) {
  await page.goto('/#/help');
  await page.locator('.page').waitFor();
  await page.goto(`/#/delves/${id}`);
  await page.locator('.delve[aria-busy="false"]').waitFor();
}

/** Quicker than `play`, for a long run that is not itself the point. */
async function rush(page: Page, moves: string[]) {
  await page.evaluate(async (actions) => {
    const until = async (selector: string) => {
      while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 2));
      return document.querySelector<HTMLElement>(selector);
    };
    const tool = (place: number) => `.delve-tools button:nth-child(${place})`;
    for (const action of actions) {
      await until('.delve[aria-busy="false"]');
      if (action.startsWith('throw:')) (await until(tool(4))).click();
      (await until(action === 'wait' ? tool(3) : `[data-action="${action}"]`)).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, moves);
}

const medalsOf = async (page: Page, id: string) => (await call(page, 'GET', `/delves/${id}/results`)).mine?.medals;

it('plays a lesson, the daily delve and an opened delve with no server, and records them days later', async () => {
  const { page, errors } = await arrive(phone);
  await signUp(page, 'Offline');
  const fixes = Array.from({ length: 40 }, (_, i) => ({
    t: server.now() - 1700 + i * 40,
    lat: 40.4 + i * 0.00054,
    lng: -3.7,
  }));
  await call(page, 'POST', '/fixes', { fixes, stop: true });
  const hex = (await call(page, 'GET', '/walks')).walks[0].events[0].cell;
  const daily = (await call(page, 'GET', '/delves')).daily.id;
  const runs = new Map<string, string[]>();
  for (const id of [firstSteps, daily, hex]) runs.set(id, await solutionOf(page, id));

  // The daily delve is never opened: the app fetches it by itself.
  const fetched = page.waitForResponse((response) => response.url().endsWith(daily));
  await open(page, hex);
  await fetched;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await server.kill();
  await page.context().setOffline(true);
  await page.goto('/#/delves');
  await page.reload();
  await page.getByText('The server cannot be reached. You can play').waitFor();
  expect(await page.locator(`a[href$="${hex}"], a[href$="${daily}"]`).count()).toBe(2);
  for (const [id, moves] of runs) {
    await open(page, id);
    await rush(page, moves);
    await page.getByText('Kept on this device until the server has recorded it.').waitFor();
    await page.getByRole('img', { name: 'On par: won' }).waitFor();
    await press(page, 'Play again');
  }
  await page.goto('/#/delves');
  await page.reload();
  await page.getByText('3 escapes are waiting').waitFor();

  const recorded = new Set<string>();
  page.on(
    'response',
    (answer) => answer.ok() && answer.request().method() === 'POST' && recorded.add(answer.url().split('/').at(-2)),
  );
  server.moveClock(40 * 3600);
  await server.run();
  await page.context().setOffline(false);
  await page.getByText('1 hex escaped').waitFor();
  expect(await page.getByText('waiting to be recorded').count()).toBe(0);
  for (const id of [firstSteps, hex]) expect(await medalsOf(page, id)).toContain('par');
  expect(recorded).toEqual(new Set(runs.keys()));
  expect(errors).toEqual([]);
});

it('keeps an escape through requests that hang and an ended session, for its own player alone', async () => {
  const { page } = await arrive();
  await signUp(page, 'Owner');
  const moves = await solutionOf(page, firstSteps);
  await open(page, firstSteps);
  await page.route('**/api/v1/delves**', () => undefined);
  await page.reload();
  await rush(page, moves);
  await page.getByText('Kept on this device until').waitFor();
  await call(page, 'DELETE', '/session');
  // The request that hung now arrives with no session, and the server answers it as a visitor's.
  await page.unrouteAll();
  await page.getByText('escapes are kept until you sign in again').waitFor();

  await signUp(page, 'Next');
  await page.goto('/#/delves');
  await page.reload();
  await page.getByText('0 hexes escaped').waitFor();
  expect(await page.getByRole('img', { name: 'Escaped: won' }).count()).toBe(0);
  expect(await medalsOf(page, firstSteps)).toBeUndefined();

  await page.request.post('/api/v1/session', { data: { name: 'Owner', password } });
  await page.reload();
  await expect.poll(() => medalsOf(page, firstSteps)).toContain('par');
});

it('gives a visitor’s lessons to the account that they make, and leads to yesterday’s daily delve', async () => {
  const { page } = await arrive();
  await open(page, firstSteps);
  await rush(page, await solutionOf(page, firstSteps));
  await page.getByText('It carries over when you join').waitFor();
  await page.goto('/#/join');
  await page.getByLabel('Name').fill('Newcomer');
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await expect.poll(() => medalsOf(page, firstSteps).catch(() => [])).toContain('par');

  await page.goto('/#/delves');
  await page.getByRole('img', { name: 'On par: won' }).waitFor();
  await page.getByRole('link', { name: 'Play yesterday’s' }).click();
  await page.getByRole('heading', { name: 'Daily delve', level: 1 }).waitFor();
});

it('undoes twice after a capture, undoes a restart, waits on Space, and keeps the runs of two tabs', async () => {
  const { page } = await arrive();
  await open(page, firstSteps);
  const other = await page.context().newPage();
  await open(other, 'lesson-corners');
  await play(other, ['wait']);

  await play(page, ['wait', 'move:x1y0', 'move:x2y0']);
  await page.getByRole('heading', { name: 'Caught!' }).waitFor();
  const { x, y } = await page.getByRole('button', { name: 'Undo' }).boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => movesMade(page)).toBe(2);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => movesMade(page)).toBe(1);
  await press(page, 'Restart');
  await press(page, 'Undo');
  await page.keyboard.press('Space');
  await expect.poll(() => movesMade(page)).toBe(2);

  for (const [tab, moves] of [
    [other, 1],
    [page, 2],
  ] as const) {
    await tab.reload();
    await tab.locator('.delve[aria-busy="false"]').waitFor();
    expect(await movesMade(tab)).toBe(moves);
  }

  await page.setViewportSize({ width: 780, height: 360 });
  await play(page, ['move:x1y0', 'move:x2y0']);
  const [board, panel] = await Promise.all(['.board', '.caught'].map((part) => page.locator(part).boundingBox()));
  expect(panel.x).toBeGreaterThanOrEqual(board.x + board.width);
  expect(board.width).toBeGreaterThan(500);
});
