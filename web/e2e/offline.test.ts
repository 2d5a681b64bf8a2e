import type { Page } from 'playwright-core';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { call, phone, Server, signUp, visit } from './harness';
import { browser, server, setStage, settleAna } from './stage';
import { gpx, line, passSlot } from './tracks';
import { endWalk, scriptDevice, shown, walk, walkUnheard, withoutMap } from './walker';

setStage('--open-signup');
beforeAll(settleAna);

async function phoneOf(name: string | null, at = server): Promise<Page> {
  const { page, errors } = await visit(browser, at, phone);
  onTestFinished(async () => {
    await page.context().close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(scriptDevice);
  await (name ? signUp(page, name) : page.request.post('/api/v1/session/guest'));
  return page;
}

const lastWalk = (page: Page) => page.locator('.walk-part');

/** The lines of the last-walk card that give its length, deeds and points. */
const figures = async (page: Page) => (await lastWalk(page).innerText()).match(/^.*\d.*$/gm);

const rowsKept = (page: Page) =>
  page.evaluate(
    () =>
      new Promise((done) => {
        const opening = indexedDB.open('comarca-kept');
        opening.onsuccess = () => {
          const count = opening.result.transaction('copies').objectStore('copies').count();
          count.onsuccess = () => done(count.result);
        };
      }),
  );

const outages = {
  'the network off': async (page: Page) => {
    await server.kill();
    await page.context().setOffline(true);
    return async () => {
      await server.run();
      await page.context().setOffline(false);
    };
  },
  'requests that hang': async (page: Page) => {
    await page.context().route('**/api/**', () => undefined);
    return async () => {
      await page.context().unroute('**/api/**');
      await page.reload();
    };
  },
};

test.each(Object.keys(outages))('with %s, a reload and a slot, the forecast is what then scores', async (outage) => {
  const page = await phoneOf(`With ${outage}`);
  await page.addInitScript(withoutMap);
  await page.goto('/#/walk');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole('button', { name: 'Start walking' }).click();
  // 0.3 km with a signal, and then 2 h 45 min without, through Ana's land.
  const heard = line(server.now() - 150, -1500, -1200);
  const unheard = line(heard.at(-1).t, -1200, 3720, 0.5).slice(1);
  await Promise.all([page.waitForResponse((it) => !!it.request().postData()?.includes('"at"')), walk(page, heard)]);
  await page.getByText('300 m', { exact: true }).waitFor();

  const reconnect = await outages[outage](page);
  await walkUnheard(page, unheard.slice(0, 40));
  await page.getByText('2.7 km').waitFor();
  if (outage.includes('off')) await page.getByText('40 positions are saved on this phone').waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Walk resumed' }).click();
  await walkUnheard(page, unheard.slice(40));
  await page.getByText('5.2 km').waitFor();
  if (outage.includes('off')) await page.getByText('It rests on the map as it was').waitFor();
  await endWalk(page);
  await page.getByText('The server has yet to get the whole walk').waitFor();
  const forecast = await figures(page);
  const said = await shown(page);
  expect(said).toContain('You attacked Ana!');
  expect(forecast.join()).toMatch(/captures? · \d attacks?,Points: \+\d+ · Damage/);

  server.moveClock(8 * 3600);
  await reconnect();
  await lastWalk(page).getByText('Pending').waitFor();
  expect(await shown(page)).toEqual(said);
  await passSlot(server, page);
  await page.reload();
  await lastWalk(page).getByText('Scored').waitFor();
  expect(await figures(page)).toEqual(forecast);
  const { walks } = await call(page, 'GET', '/walks');
  expect(walks).toMatchObject([{ start: heard[0].t, end: unheard.at(-1).t, ended: 'finished' }]);
  expect(said.filter((text) => /captured|attacked/.test(text))).toHaveLength(walks[0].events.length);
});

test('the map last seen opens with no signal, and goes at sign-out', async () => {
  const page = await phoneOf('Cora');
  await call(page, 'POST', '/uploads', gpx(line(server.now() - 7200, -9000, -6000)));
  await passSlot(server, page);
  await page.goto('/');
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // Plain paper makes a PNG of under 2 kB, and patterned hexes one of several times that.
  const drawn = async () => (await page.screenshot({ clip: { x: 60, y: 380, width: 200, height: 120 } })).length;
  await expect.poll(drawn).toBeGreaterThan(5000);
  const summary = await page.locator('.summary .stat').first().innerText();

  await page.context().setOffline(true);
  await page.reload();
  await page.getByText('This is the map as you last saw it').waitFor();
  await expect.poll(drawn).toBeGreaterThan(5000);
  expect(await page.locator('.summary .stat').first().innerText()).toBe(summary);
  await page.context().setOffline(false);
  await page.getByText('This is the map as you last saw it').waitFor({ state: 'detached' });

  expect(await rowsKept(page)).toBeGreaterThan(4);
  await page.goto('/#/account');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  expect(await rowsKept(page)).toBe(0);
});

test('the demo plays a walk aloud, and jumps to its scoring', async () => {
  const demo = await Server.start('--demo');
  onTestFinished(() => demo.stop());
  const page = await phoneOf(null, demo);
  await page.addInitScript(withoutMap);
  // The minute passes twenty times as fast.
  await page.addInitScript(
    '{ const every = setInterval; setInterval = (f, ms) => every(f, ms < 1000 ? ms / 20 : ms); }',
  );
  await page.goto('/#/walk');
  await page.getByRole('button', { name: 'Simulate a walk' }).click();
  await lastWalk(page).getByText('Pending').waitFor();
  expect((await page.evaluate<{ text: string }[]>('device.spoken')).map(({ text }) => text)).toContain('Hex captured!');
  await page.getByRole('button', { name: 'Jump to the next scoring' }).click();
  await page.waitForURL('**/#/');
  expect((await call(page, 'GET', '/walks?limit=1')).walks[0]).toMatchObject({
    status: 'scored',
    source: expect.stringMatching(/^app:/),
  });
});
