import type { BrowserContextOptions, Page } from 'playwright-core';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { call, phone, seriousFindings, signUp, visit, type Visit } from './harness';
import { browser, server, setStage, settleAna } from './stage';
import { line } from './tracks';
import { endWalk, report, scriptDevice, shown, spoken, stop, walk, walkUnheard, withoutMap } from './walker';

let current: Visit;

setStage('--open-signup');
beforeAll(settleAna);

afterEach(async () => {
  await current.page.context().close();
  expect(current.errors).toEqual([]);
});

async function open(
  name: string,
  options: BrowserContextOptions = {},
  { scripted = true, map = false } = {},
): Promise<Page> {
  current = await visit(browser, server, { ...phone, ...options });
  if (scripted) await current.page.addInitScript(scriptDevice);
  if (!map) await current.page.context().addInitScript(withoutMap);
  await signUp(current.page, name);
  await current.page.goto('/#/walk');
  await current.page.getByRole('button', { name: /Start walking|Empezar a caminar/ }).click();
  return current.page;
}

test('a walk is announced in order, aloud and as text', async () => {
  const page = await open('Bea', {}, { map: true });
  const out = line(server.now() - 3600, 600, 2700);
  await walk(page, [...out, ...line(out.at(-1).t, 2700, 1740).slice(1)]);
  const expected = [
    'Walk started.',
    ...['New hex.', 'Hex captured!'],
    ...['New hex.', 'Hex captured!'],
    ...['New hex.', 'You attacked Ana!'],
    ...['New hex.', 'You attacked Ana!'],
    ...['New hex.', 'That attack does not count. Capture 2 other hexes first.'],
  ];
  await expect.poll(() => shown(page)).toEqual(expected);
  expect((await spoken(page)).map(({ text }) => text)).toEqual(expected);
  expect((await spoken(page))[0].inTap).toBe(true);
  await page.getByText('forecast').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.locator('[data-theme=dark]').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
});

test('past the day’s quota the phone says so, keeps every position and sends them later', async () => {
  const page = await open('Iris', { serviceWorkers: 'block' });
  const fixes = line(server.now() - 3600, -3000, -2400);
  let refused = 0;
  await page.route('**/fixes', (route) => {
    refused += 1;
    return route.fulfill({ status: 429, json: { code: 'quota', detail: 'over the quota' } });
  });
  await walk(page, fixes.slice(0, 1));
  await page.getByText('all the positions that the server takes in one day').waitFor();
  for (const fix of fixes.slice(1)) await report(page, fix);
  await page.getByText('11 are saved on this phone').waitFor();
  expect(refused).toBe(1);

  await page.unroute('**/fixes');
  await page.reload();
  expect(await stop(page)).toMatchObject({ start: fixes[0].t, end: fixes.at(-1).t });
});

test('a reload in mid-walk carries on, and repeats no announcement', async () => {
  const page = await open('Dani');
  const fixes = line(server.now() - 3600, 0, 1200);
  await walk(page, fixes.slice(0, 10));
  await page.getByRole('log').getByText('Hex captured!').waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'Walk resumed' }).click();
  await page.getByRole('button', { name: 'Mute' }).click();
  await walk(page, fixes.slice(10));
  const { events, start } = await stop(page);
  expect(start).toBe(fixes[0].t);
  expect((await shown(page)).filter((text) => text === 'Hex captured!')).toHaveLength(events.length);
  expect((await spoken(page)).map(({ text }) => text)).toEqual(['Walk resumed.']);
});

test('a walk left running is over the next day, and the next one repeats none of its announcements', async () => {
  const page = await open('Gala');
  await walk(page, line(server.now() - 3600, 0, 300));
  await page.clock.setSystemTime(Date.now() + 86_400_000);
  await Promise.all([
    page.waitForResponse('**/fixes'),
    page.evaluate('document.dispatchEvent(new Event("visibilitychange"))'),
  ]);
  expect(await page.evaluate('device.watcher')).toBeNull();

  await page.getByRole('button', { name: 'Start walking' }).click();
  await page.evaluate('device.spoken = []');
  await Promise.all([page.waitForResponse('**/fixes'), stop(page)]);
  expect(await spoken(page)).toEqual([]);
});

test('stopping in a second tab stops the first', async () => {
  const page = await open('Hugo');
  await walk(page, line(server.now() - 3600, 0, 300));
  const second = await page.context().newPage();
  await second.addInitScript(scriptDevice);
  await second.goto('/#/walk');
  await stop(second);
  await expect.poll(() => page.evaluate('device.watcher')).toBeNull();
});

test('two tabs that both get each position announce everything once', async () => {
  const page = await open('Ines');
  const second = await page.context().newPage();
  await second.addInitScript(scriptDevice);
  await second.goto('/#/walk');
  await second.getByRole('button', { name: 'Pocket' }).click();
  await page.getByRole('button', { name: 'Pocket' }).click();
  for (const fix of line(server.now() - 3600, 0, 600)) await Promise.all([report(page, fix), report(second, fix)]);
  const captures = async () =>
    [...(await spoken(page)), ...(await spoken(second))].filter(({ text }) => text === 'Hex captured!').length;
  await expect.poll(async () => (await call(page, 'GET', '/walks')).walks[0]?.length_m).toBeCloseTo(600, -1);
  const { events } = (await call(page, 'GET', '/walks')).walks[0];
  expect(events).not.toEqual([]);
  await expect.poll(captures).toBe(events.length);
});

test('what was walked before a drive stays in view, and the app says when steps count again', async () => {
  const page = await open('Jon');
  const stroll = line(server.now() - 3600, -3000, -2400);
  const drive = line(stroll.at(-1).t, -2400, -1800, 15).slice(1);
  await walkUnheard(page, [...stroll, ...drive]);
  await page.getByText('your steps count again from').waitFor();
  await page.getByText('600 m', { exact: true }).waitFor();
  await walkUnheard(page, line(drive.at(-1).t, -1800, -900).slice(1));
  await page.getByRole('log').getByText('Your steps count again.').waitFor();
  await page.getByText('Earlier, as a walk of its own: 600 m').waitFor();
});

test('a refused batch is set aside, holds up nothing, and can be sent again', async () => {
  const page = await open('Kira', { serviceWorkers: 'block' });
  const [first, ...rest] = line(server.now() - 3600, 0, 240);
  await page.route('**/fixes', (route) => route.fulfill({ status: 422, json: { code: 'invalid', detail: 'No.' } }), {
    times: 1,
  });
  await walk(page, [first]);
  await page.getByText('The server refused 1 position').waitFor();
  await walk(page, rest);
  expect((await stop(page)).start).toBe(rest[0].t);
  await page.getByRole('button', { name: 'Send again' }).click();
  await expect.poll(async () => (await call(page, 'GET', '/walks')).walks[0].start).toBe(first.t);
});

test('a double tap on Stop ends nothing, and a walk that is too short says so', async () => {
  const page = await open('Luz', { viewport: { width: 320, height: 568 } });
  await walk(page, line(server.now() - 600, 0, 0));
  const box = await page.getByRole('button', { name: 'Stop' }).boundingBox();
  const readings = await page.getByRole('region', { name: 'This walk' }).boundingBox();
  expect(readings.y + readings.height).toBeLessThanOrEqual(box.y);

  // Taps with their own times, so that a slow machine does not make two single ones of them.
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.2]) {
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
    await page.getByRole('dialog').waitFor();
  }
  await page.getByText('So far it is too short to count').waitFor();
  await page.getByRole('button', { name: 'Keep walking' }).click();
  await endWalk(page);
  await page.getByText('That walk was too short to count').waitFor();
});

test('in Pocket each trouble has one line when it starts and one when it ends, and a reload stays there', async () => {
  const page = await open('Mar');
  const fixes = line(server.now() - 600, 0, 60).flatMap((fix) => [0, 5, 10, 15].map((s) => ({ ...fix, t: fix.t + s })));
  await page.getByRole('button', { name: 'Pocket' }).click();
  const says = (text: string) => page.getByRole('dialog').getByText(text).waitFor();
  await report(page, fixes[0], 140);
  await report(page, fixes[1], 120);
  await says('too rough to count');
  await walk(page, [fixes[2]]);
  await says('good again');
  await page.evaluate('device.watcher.error({ code: 1, PERMISSION_DENIED: 1 })');
  await says('Location is blocked');
  await walk(page, [fixes[3]]);
  await says('allowed again');
  await walk(page, [{ ...fixes[3], t: server.now() + 3600 }]);
  await says('The clock is ahead');
  const heard = async () => (await spoken(page)).filter(({ text }) => text !== 'New hex.');
  expect(await heard()).toHaveLength(6);

  await page.reload();
  await says('The clock is ahead');
  await walk(page, [{ ...fixes[3], t: fixes[3].t + 5 }]);
  await says('The clock is right again');
  expect(await heard()).toHaveLength(1);
});

test('a car ride interrupts the walk, in Spanish', async () => {
  const page = await open('Elena', { locale: 'es-ES' });
  const stroll = line(server.now() - 600, 0, 120);
  await walk(page, [...stroll, ...line(stroll.at(-1).t, 120, 660, 15).slice(1)]);
  const said = 'Paseo interrumpido: demasiado rápido. Volverá a contar tras 5 minutos a pie.';
  await expect.poll(() => shown(page)).toEqual(['Paseo iniciado.', 'Nuevo hexágono.', said]);
  expect((await spoken(page)).at(-1)).toMatchObject({ text: said, lang: 'es-ES' });
  await page.setViewportSize({ width: 320, height: 568 });
  const labels = await page.locator('.nav a:visible').evaluateAll((links) =>
    links.map((link) => {
      const words = document.createRange();
      words.selectNodeContents(link);
      return words.getBoundingClientRect().toJSON();
    }),
  );
  labels.slice(1).forEach(({ left }, index) => expect(left - labels[index].right).toBeGreaterThan(4));
  expect(labels.at(-1).right).toBeLessThanOrEqual(320);
  await page.getByRole('link', { name: 'Paseos' }).click();
  await page.getByText('Se interrumpió por superar los 20 km/h.').waitFor();
});

test('poor accuracy and a passing error are told, and the pocket screen ignores touches', async () => {
  const page = await open('Fran');
  const [first, second] = line(server.now() - 600, 0, 60);
  await report(page, first, 140);
  await page.getByText('only good to 140 m').waitFor();
  await page.evaluate('device.watcher.error({ code: 2, PERMISSION_DENIED: 1 })');
  await page.getByText('Looking for GPS').waitFor();
  await walk(page, [second]);

  await page.getByRole('button', { name: 'Pocket' }).click();
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await page.touchscreen.tap(x + width - 5, y + height / 2);
  await page.touchscreen.tap(195, 750);
  expect(await page.getByRole('dialog').isVisible()).toBe(true);
  await page.mouse.move(x + 20, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 10 });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
});

test('the browser’s own geolocation: blocked, then allowed', async () => {
  const page = await open(
    'Gael',
    { geolocation: { latitude: 40.4, longitude: -3.7, accuracy: 10 }, permissions: [] },
    { scripted: false },
  );
  await page.getByText('Location is blocked for this site').waitFor();
  await page.context().grantPermissions(['geolocation']);
  const sent = page.waitForRequest('**/fixes');
  await page.getByRole('button', { name: 'Try again' }).click();
  expect((await sent).postDataJSON().fixes[0]).toMatchObject({ lat: 40.4, lng: -3.7, accuracy: 10 });
});

test('an app installed on iOS before 18.4 warns that the screen will lock', async () => {
  const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148';
  current = await visit(browser, server, { ...phone, userAgent, serviceWorkers: 'block' });
  await current.page.addInitScript('navigator.standalone = true');
  await signUp(current.page, 'Noa');
  await current.page.goto('/#/walk');
  await current.page.getByText('in a Safari tab').waitFor();
});
