import type { Page } from 'playwright-core';
import { afterEach, describe, expect, it } from 'vitest';
import { cameraOf, english, movesMade, play, press, threatsInDiorama, threatsOnFlatBoard } from './board';
import { call, desktop, phone, seriousFindings, signUp, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage('--open-signup');
afterEach(closePages);

const solve = async (page: Page, level: object): Promise<string[]> =>
  (await call(page, 'POST', '/levels/solve', { level })).moves;

/** Walks 7 km north, and returns the shortest delve that it opens in which a slip is fatal. Each world has others. */
async function captureAHex(page: Page, lng: number) {
  const fixes = Array.from({ length: 120 }, (_, i) => ({
    t: server.now() - 4900 + i * 40,
    lat: 40.4 + i * 0.00054,
    lng,
  }));
  await call(page, 'POST', '/fixes', { fixes, stop: true });
  const { walks } = await call(page, 'GET', '/walks');
  const found = [];
  for (const { cell } of walks[0].events.filter(({ kind }) => kind === 'capture')) {
    const delve = await call(page, 'GET', `/delves/${cell}`);
    const moves = await solve(page, delve.level);
    const fatal = await firstSlip(page, delve.id, moves);
    if (!fatal) continue;
    found.push({ delve, moves, ...fatal });
    if (delve.difficulty === 'easy') break;
  }
  return found.sort((a, b) => a.delve.par - b.delve.par)[0];
}

/** How many of the solver's moves can be played before a slip is fatal, and that slip. */
async function firstSlip(page: Page, id: string, moves: string[]) {
  for (let safe = 0; safe < moves.length; safe++) {
    const { actions } = await call(page, 'POST', `/delves/${id}/play`, { moves: moves.slice(0, safe) });
    const slip = actions.find(({ state }) => state.status === 'caught');
    if (slip) return { safe, slip };
  }
  return null;
}

const journeys = [
  {
    device: 'desktop, in English',
    options: desktop,
    lng: -3.7,
    words: {
      ...english,
      enter: 'Enter the delve',
      caught: 'Caught!',
      undo: 'Undo',
      flat: 'Flat view',
      par: 'On par: won',
    },
  },
  {
    device: 'phone, in Spanish',
    options: { ...phone, locale: 'es-ES' },
    lng: -3.6,
    words: {
      ...{ wait: 'Esperar', stone: /^Piedra/, enter: 'Entrar en la mazmorra', caught: '¡Te han atrapado!' },
      ...{ undo: 'Deshacer', flat: 'Vista plana', par: 'En el par: conseguida' },
    },
  },
];

describe.each(journeys)('on a $device', ({ device, options, lng, words }) => {
  it('captures a hex, is caught in its delve, undoes, escapes on par and sees the medal', async () => {
    const { page, errors } = await visit(browser, server, options);
    await signUp(page, device);
    const { delve, moves, safe, slip } = await captureAHex(page, lng);

    await page.goto(`/#/?hex=${delve.id}`);
    await page.getByRole('link', { name: words.enter }).click();
    await page.locator('canvas[data-drawn]').waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    await play(page, [...moves.slice(0, safe), slip.action], words);
    await page.getByRole('heading', { name: words.caught }).waitFor();
    expect(await page.locator('.mood.alerted.guard, .mood.alerted.lookout').count()).toBeGreaterThan(0);
    expect(await seriousFindings(page)).toEqual([]);

    await press(page, words.flat);
    expect(await threatsOnFlatBoard(page)).toEqual(slip.state.threats);
    await press(page, words.undo);
    await play(page, moves.slice(safe, -1), words);
    await page.reload();
    await page.locator('.delve[aria-busy="false"]').waitFor();
    expect(await movesMade(page)).toBe(delve.par - 1);
    await play(page, moves.slice(-1), words);
    await page.getByRole('img', { name: words.par }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);

    await page.goto(`/#/?hex=${delve.id}`);
    await page.locator('.hex-delve').getByRole('img', { name: words.par }).waitFor();
    server.moveClock(8 * 3600);
    await expect.poll(async () => (await call(page, 'GET', '/walks')).walks[0].status).toBe('scored');
    await page.goto('/#/delves');
    await page.getByRole('rowheader', { name: device }).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    expect(errors).toEqual([]);
  });

  it('paints exactly the threats that the engine returns', async () => {
    const { page, errors } = await visit(browser, server, options);
    const { level } = await call(page, 'GET', '/delves/lesson-finale');
    const moves = (await solve(page, level)).slice(0, 3);
    const { state } = await call(page, 'POST', '/delves/lesson-finale/play', { moves });
    await page.goto('/#/delves/lesson-finale');
    await play(page, moves, words);
    await page.locator('.board-buttons button').nth(1).click();
    expect(state.threats.length).toBeGreaterThan(3);
    expect(await threatsInDiorama(page, level)).toEqual(state.threats);

    await press(page, words.flat);
    expect(await threatsOnFlatBoard(page)).toEqual([]);
    await page.getByRole('switch').click();
    expect(await threatsOnFlatBoard(page)).toEqual(state.threats);
    expect(errors).toEqual([]);
  });
});

it('refuses a forged or illegal list of moves, and a hex that was never walked', async () => {
  const { page } = await visit(browser, server);
  await signUp(page, 'forger');
  const { id, level } = (await captureAHex(page, -3.5)).delve;
  const moves = await solve(page, level);
  const handIn = (list: string[], delve = id) => call(page, 'POST', `/delves/${delve}/results`, { moves: list });
  await expect(handIn([`move:${level.exit}`])).rejects.toThrow('illegal_action');
  await expect(handIn([...moves, 'wait'])).rejects.toThrow('illegal_action');
  await expect(handIn(moves.slice(0, -1))).rejects.toThrow('not_escaped');
  expect((await call(page, 'GET', `/delves/${id}/results`)).mine).toBeNull();

  const { cell } = await call(page, 'GET', '/hexes?lat=10&lng=10');
  await expect(handIn(moves, cell)).rejects.toThrow('delve_locked');
  await page.goto(`/#/delves/${cell}`);
  await page.getByText('Capture or attack this hex').waitFor();
});

it('lets a visitor with no WebGL follow hints through a lesson, for no par medal', async () => {
  const { page } = await visit(browser, server, phone);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('/#/delves');
  await page.getByRole('link', { name: 'First steps' }).click();
  await page.locator('svg.flat').waitFor();
  const { par, level } = await call(page, 'GET', '/delves/lesson-first-steps');
  await press(page, 'Hint');
  await page.getByRole('alertdialog', { name: /no par medal/ }).waitFor();
  expect(await page.locator('.target.marked').count()).toBe(0);
  await press(page, 'Show the hint');
  const hinted = await page.locator('.target.marked').getAttribute('data-action');
  const { moves } = await call(page, 'POST', '/levels/solve', { level, moves: [hinted] });
  await play(page, [hinted, ...moves]);
  await page.getByRole('img', { name: 'Escaped: won' }).waitFor();
  expect(await movesMade(page)).toBe(par);
  expect(await page.getByRole('img', { name: 'On par: not won' }).count()).toBe(1);
  await page.getByRole('link', { name: 'Next lesson' }).click();
  await page.getByRole('heading', { name: 'Corners' }).waitFor();
});

it('is played by keyboard, and draws nothing while idle', async () => {
  // A small window, since without a graphics card every frame of animation is slow.
  const viewport = { width: 360, height: 480 };
  const { page, errors } = await visit(browser, server, { viewport, reducedMotion: 'no-preference' });
  await page.goto('/#/delves/lesson-first-steps');
  await page.locator('canvas[data-drawn]').waitFor();
  const { level } = await call(page, 'GET', '/delves/lesson-first-steps');
  const path = [level.start, ...(await solve(page, level)).map((move) => move.slice('move:'.length))];
  const places = path.map((id) => level.nodes.find((node) => node.id === id));
  const { yaw } = await cameraOf(page);
  const keys = places.slice(1).map(({ x, y }, i) => {
    const quarters = Math.round((Math.atan2(y - places[i].y, x - places[i].x) + yaw) / (Math.PI / 2));
    return ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'].at(quarters % 4);
  });

  for (const key of keys) {
    await page.locator('.delve[aria-busy="false"]').waitFor();
    await page.keyboard.press(key);
  }
  await page.getByRole('img', { name: 'On par: won' }).waitFor();

  const framesAskedFor = () =>
    page.evaluate(async () => {
      const original = requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (paint) => (asked++, original(paint));
      await new Promise((resolve) => setTimeout(resolve, 1500));
      window.requestAnimationFrame = original;
      return asked;
    });
  await expect.poll(framesAskedFor).toBe(0);
  expect(errors).toEqual([]);
});
