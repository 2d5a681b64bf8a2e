import type { Page } from 'playwright-core';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { call, password, phone, seriousFindings, visit, type Visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line, passSlot } from './tracks';

const rivalName = '<img src=x onerror=alert(1)>';

let ana: Visit;
let rival: Visit;
let firstHex: string;

setStage();
beforeAll(async () => {
  [ana, rival] = [await visit(browser, server), await visit(browser, server, phone)];
});

afterEach(() => expect([...ana.errors, ...rival.errors]).toEqual([]));

async function join({ page }: Visit, link: string, name: string) {
  await page.goto(link);
  await page.getByText('can give away the neighbourhood').waitFor();
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Create an account' }).click();
  await page.getByRole('link', { name: 'My walks' }).waitFor();
}

async function upload({ page }: Visit, files: Record<string, Buffer>) {
  await page.getByRole('link', { name: 'My walks' }).click();
  await page
    .getByLabel('Upload tracks')
    .setInputFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/xml' })));
}

/** An iPhone zooms in on a field whose letters are under 16 pixels. */
function fieldsThatZoom(page: Page) {
  return page
    .locator('select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])')
    .evaluateAll((all) => all.filter((f) => parseFloat(getComputedStyle(f).fontSize) < 16).map((f) => f.outerHTML));
}

test.each([844, 932])('a phone on its side, %i wide, has nothing under its notch or its home bar', async (width) => {
  const { page } = await visit(browser, server, { ...phone, viewport: { width, height: 390 } });
  const insets = { left: 59, right: 59, bottom: 21 };
  await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
  await page.goto('/#/more');
  for (const part of [page.getByRole('main'), page.getByRole('link', { name: 'Delves' }).first()]) {
    const box = await part.boundingBox();
    expect(box.x).toBeGreaterThanOrEqual(insets.left);
    expect(box.x + box.width).toBeLessThanOrEqual(width - insets.right);
    expect(box.y + box.height).toBeLessThanOrEqual(390 - insets.bottom);
  }
  await page.context().close();
});

describe('a club’s first days', () => {
  test('the organiser joins by the first link and invites a player, whose name is only text', async () => {
    await join(ana, `/#/join/${server.firstInvitation}`, 'Ana');
    await ana.page.getByRole('button', { name: 'Save and invite players' }).click();
    await ana.page.getByRole('button', { name: 'Make an invitation link' }).click();
    await join(rival, await ana.page.getByRole('textbox', { name: 'Link' }).inputValue(), rivalName);
    await ana.page.keyboard.press('Escape');
  });

  test('an upload shows what it will capture, and bad files say why not', async () => {
    const walk = gpx(line(server.now() - 7200, 0, 3000));
    await upload(ana, {
      'walk.gpx': walk,
      'again.gpx': walk,
      'cut.gpx': walk.subarray(0, 40),
      'tomorrow.gpx': gpx(line(server.now() + 86_400, 0, 600)),
    });
    await ana.page.getByText('tomorrow.gpx: it is dated in the future').waitFor();
    const report = await ana.page.locator('.upload-report .notice').allInnerTexts();
    expect(report[0]).toContain('1 new walk');
    expect(report[1]).toContain('sent this walk already');
    expect(report[2]).toMatch(/damaged|no GPS positions/);
    await expect.poll(() => ana.page.locator('.walk').innerText()).toMatch(/Pending[^]*3 km · 25 min · 5 captures/);
    await expect
      .poll(() => ana.page.locator('.split-map .pin-capture').allInnerTexts())
      .toEqual(['1', '2', '3', '4', '5']);
    await ana.page.getByText(/Next scoring at \d/).waitFor();
  });

  test('after the slot the hexes are on the map, and a popup gives the breakdown', async () => {
    const { page } = ana;
    await passSlot(server, page);
    firstHex = (await call(page, 'GET', '/walks')).walks[0].events[0].cell;
    const tile = page.waitForResponse((response) => response.url().endsWith('.mvt') && response.status() === 200);
    await page.getByRole('link', { name: 'Map', exact: true }).click();
    await tile;
    expect(await page.getByRole('region', { name: 'Since you were away' }).innerText()).toMatch(/hexes gained\s+5/);
    await page.getByRole('button', { name: 'Got it' }).click();

    const base = await page.locator('.pin-base').boundingBox();
    await page.mouse.click(base.x + base.width / 2, base.y + base.height / 2);
    const popup = page.getByRole('region', { name: 'Hex', exact: true });
    await expect.poll(() => popup.innerText()).toMatch(/Ana[^]*Your base[^]*0 → 5\s+Captures\s+\+1\s+Snowball\s+\+4/);
    expect(await seriousFindings(page)).toEqual([]);
  });

  test('an attack is named in the popup, and a lost hex says who emptied it', async () => {
    await upload(rival, { 'raid.gpx': gpx(line(server.now() - 3600, 0, 3000)) });
    await rival.page.getByText('1 new walk').waitFor();
    await passSlot(server, rival.page);

    await ana.page.goto(`/#/?hex=${firstHex}`);
    await ana.page.reload();
    await ana.page.getByRole('row', { name: `Attack by ${rivalName} −1` }).waitFor();
    await ana.page.getByRole('button', { name: 'Close' }).click();
    await ana.page.getByRole('link', { name: 'emptied this hex of yours' }).click();
    await ana.page
      .getByRole('region', { name: 'Hex', exact: true })
      .getByText(`An attack by ${rivalName} emptied this hex`)
      .waitFor();
  });

  test('the organiser previews voiding the raid, voids it and undoes that', async () => {
    const { page } = ana;
    const hexes = async () => (await call(page, 'GET', '/me/territory')).hexes;
    await page.getByRole('link', { name: 'Organiser', exact: true }).click();
    await page.getByRole('link', { name: rivalName }).click();
    await page.getByRole('button', { name: 'Void…' }).click();
    await page.getByRole('row', { name: 'Ana 4 → 5' }).waitFor();
    expect(await hexes()).toBe(4);
    await page.getByRole('button', { name: 'Void this walk' }).click();
    await expect.poll(hexes).toBe(5);
    await page.getByRole('button', { name: 'Restore…' }).click();
    await page.getByRole('button', { name: 'Restore this walk' }).click();
    await expect.poll(hexes).toBe(4);
  });

  test('a reset link lets the player choose a new password', async () => {
    await ana.page.getByRole('button', { name: 'Make a password reset link' }).click();
    await rival.page.goto(await ana.page.getByRole('textbox', { name: 'Link' }).inputValue());
    await ana.page.keyboard.press('Escape');
    await rival.page.getByLabel('New password').fill('another long walk');
    await rival.page.getByRole('button', { name: 'Save and sign in' }).click();
    await rival.page.getByRole('region', { name: 'Your land' }).waitFor();
  });

  test('a tracker’s page gives an address that works, and tells of the last fix', async () => {
    const { page } = rival;
    await page.goto('/#/trackers/traccar');
    await page.getByRole('button', { name: 'Make my set-up link' }).click();
    const address = await page.getByLabel('Address, to enter by hand').inputValue();
    const send = () => fetch(`${address}?lat=40.4&lon=-3.7&accuracy=300&timestamp=${Math.floor(server.now())}`);
    expect((await send()).status).toBe(200);
    await page.getByText('its accuracy was worse than 50 m').waitFor();
    await page.getByRole('button', { name: 'Revoke' }).click();
    await expect.poll(async () => (await send()).status).toBe(401);
  });

  test('the player exports everything and deletes the account', async () => {
    const { page } = rival;
    await page.goto('/#/account');
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export everything' }).click();
    expect((await download).suggestedFilename()).toBe('comarca-export.zip');
    await page.getByRole('button', { name: 'Delete my account' }).click();
    await page.getByRole('dialog').getByLabel('Password').fill('another long walk');
    await page.getByRole('button', { name: 'Delete it for good' }).click();
    await page.getByRole('button', { name: 'Sign in' }).waitFor();
  });

  test.each(['light', 'dark'] as const)('no page has a serious axe finding in the %s theme', async (colorScheme) => {
    const { page } = ana;
    await page.setViewportSize(colorScheme === 'dark' ? phone.viewport : { width: 1280, height: 800 });
    for (const { page } of [ana, rival]) await page.emulateMedia({ colorScheme });
    const pages = {
      '/walks': '.pin-capture',
      [`/?hex=${firstHex}`]: '.breakdown',
      '/walk': '.card',
      '/leaderboard': 'table',
      '/help': '.diagram',
      '/trackers/owntracks': '.steps',
      '/account': '.colours',
      '/organiser': '.menu',
      '/organiser/1': '.list li',
      '/more': '.menu',
    };
    for (const [path, ready] of Object.entries(pages)) {
      await page.goto(`/#${path}`);
      await page.locator(ready).first().waitFor();
      expect(await seriousFindings(page), path).toEqual([]);
      expect(await fieldsThatZoom(page), path).toEqual([]);
    }
    expect(await seriousFindings(rival.page), 'sign-in').toEqual([]);
  });
});
