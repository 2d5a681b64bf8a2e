import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { password, phone, Server } from '../e2e/harness';
import { gpx, line } from '../e2e/tracks';
import { browsers, launch } from './launch';
import { copyAppWithProbe, deadEnd, hiddenScreen, type DeadEnd, type Screen } from './surroundings';
import { control, css, field, Tab, text } from './tab';

/** Ana, the organiser, signs up and invites someone. */
async function invitationTo({ url, firstInvitation }: Server): Promise<string> {
  const post = (path: string, body: object, headers = {}) =>
    fetch(`${url}/api/v1${path}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const ana = await post('/accounts', { name: 'Ana', password, invitation: firstInvitation });
  const session = { Cookie: ana.headers.getSetCookie()[0].split(';')[0], 'X-CSRF-Token': (await ana.json()).csrf };
  return `${url}/#/join/${(await (await post('/admin/invitations', {}, session)).json()).token}`;
}

describe.each(browsers)('a newcomer’s first day in $name', (browser) => {
  let folder: string;
  let server: Server;
  let outside: DeadEnd;
  let screen: Screen;
  let tab: Tab;

  const walks = async () => (await tab.call('GET', '/walks')).walks;
  const capturesOf = ({ events }) => events.filter(({ kind }) => kind === 'capture').map(({ cell }) => cell);
  /** Ben's colour is blue, and the bare map is beige. */
  const bensShareOfMap = async () => {
    const pixels = await tab.pixelsOf(css('.map canvas'));
    return pixels.filter(([red, , blue]) => blue > red + 10).length / pixels.length;
  };
  /** Leaves a picture in test-results. Nothing in it may be wider than the phone. */
  const look = async (name: string) => {
    await tab.photograph(name);
    expect(await tab.tooWide(), name).toEqual([]);
  };

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'comarca-browsers-'));
    copyAppWithProbe(join(folder, 'app'));
    vi.stubEnv('COMARCA_WEB_DIR', join(folder, 'app'));
    server = await Server.start('--base-map', 'none');
    outside = await deadEnd();
    screen = await hiddenScreen();
    const driver = await launch(browser, { home: folder, display: screen.name, proxy: outside.address });
    tab = new Tab(driver, resolve(import.meta.dirname, '../test-results', browser.name));
    console.log(browser.name, (await driver.getCapabilities()).getBrowserVersion());
  });

  afterEach(async ({ task }) => {
    await look(task.name.replaceAll(/\W+/g, '-'));
    expect(await tab.takeErrors()).toEqual([]);
    expect([...outside.asked]).toEqual([]);
  });

  afterAll(async () => {
    await Promise.allSettled([tab?.driver.quit(), server?.stop()]);
    outside?.close();
    screen?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  test('joins by an invitation', async () => {
    await tab.driver.get(await invitationTo(server));
    await tab.find(field('Name'));
    await browser.resize(tab.driver);
    await tab.type(field('Name'), 'Ben');
    await tab.type(field('Password'), password);
    expect(await tab.driver.executeScript('return { width: innerWidth, height: innerHeight }')).toEqual(phone.viewport);
    await look('the-invitation');
    await tab.click(control('Create an account'));
    await tab.find(control('My walks'));
    expect(await tab.call('GET', '/me')).toMatchObject({ name: 'Ben' });
    expect(await bensShareOfMap()).toBeLessThan(0.01);
  });

  test('walks, with a reload on the way', async () => {
    const fixes = line(server.now() - 3600, 0, 1200);
    const announced = async () => (await tab.read(css('[role=log]'))).match(/Hex captured!/g)?.length;
    const hasServiceWorker = () => tab.driver.executeScript('return navigator.serviceWorker.controller !== null');
    await tab.click(control('Walk'));
    await tab.find(text('Make it where you walk most often'));
    await tab.click(control('Start walking'));
    await tab.walk(fixes.slice(0, 10));
    await expect.poll(announced).toBe(1);

    await expect.poll(hasServiceWorker).toBe(true);
    // Firefox's driver has only a forced reload, which goes round the service worker.
    await tab.driver.executeScript('setTimeout(() => location.reload())');
    await tab.click(text('Tap to bring back the voice'));
    expect(await hasServiceWorker()).toBe(true);
    await tab.walk(fixes.slice(10));
    await expect.poll(announced).toBe(2);
    await look('on-the-way');
    await tab.click(control('Stop'));
    await tab.click(control('End the walk'));
    await expect.poll(walks).toMatchObject([{ status: 'pending', start: fixes[0].t, end: fixes.at(-1)!.t }]);
    expect(capturesOf((await walks())[0])).toHaveLength(2);
  });

  test('uploads a track', async () => {
    writeFileSync(join(folder, 'walk.gpx'), gpx(line(server.now() - 7200, 1500, 3000)));
    await tab.click(control('My walks'));
    await tab.type(css('input[type=file]'), join(folder, 'walk.gpx'));
    await tab.find(text('1 new walk'));
    expect(await walks()).toMatchObject([{ status: 'pending' }, { status: 'pending' }]);
    await expect.poll(bensShareOfMap).toBeGreaterThan(0.05);
  });

  test('sees the hexes on the map after the tick', async () => {
    const before = await tab.call('GET', '/me/territory');
    expect(before.hexes).toBe(0);
    server.moveClock(before.next_slot - server.now() + 60);
    await expect.poll(walks).toMatchObject([{ status: 'scored' }, { status: 'scored' }]);
    await tab.click(control('Map'));
    await tab.click(control('Got it'));
    expect(await tab.call('GET', '/me/territory')).toMatchObject({ hexes: 4 });
    await expect.poll(bensShareOfMap).toBeGreaterThan(0.05);
  });

  test('is named in the tables', async () => {
    await tab.click(control('Tables'));
    expect(await tab.read(css('.standings .own'))).toContain('Ben');
    expect(await (await tab.find(css('select'))).getCssValue('appearance')).toBe('none');
  });

  test('escapes from a hex’s delve', async () => {
    const cells = (await walks()).flatMap(capturesOf);
    const delves = [];
    for (const cell of cells) delves.push(await tab.call('GET', `/delves/${cell}`));
    const [{ id, level, par }] = delves.sort((a, b) => a.par - b.par);
    const { moves } = await tab.call('POST', '/levels/solve', { level });

    await tab.driver.get(`${server.url}/#/?hex=${id}`);
    await tab.find(control('Enter the delve'));
    await look('a-hex');
    await tab.click(control('Enter the delve'));
    // A lit model has thousands of shades, and the buttons over an empty canvas have a few hundred.
    const shades = async () => new Set((await tab.pixelsOf(css('canvas[data-drawn]'))).map(String)).size;
    await expect.poll(shades).toBeGreaterThan(2000);
    for (const [made, action] of moves.entries()) {
      await expect.poll(() => tab.read(css('.delve[aria-busy=false] .delve-count strong'))).toBe(String(made));
      if (made === 1) await look('in-the-delve');
      if (action.startsWith('throw:')) await tab.click(text('Stone ×'));
      await tab.click(action === 'wait' ? control('Wait') : css(`[data-action="${action}"]`));
    }
    await tab.find(css('[aria-label="On par: won"]'));
    await expect.poll(() => tab.call('GET', `/delves/${id}/results`)).toMatchObject({ mine: { moves: par } });
  });
});
