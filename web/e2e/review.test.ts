import { afterEach, beforeAll, expect, test } from 'vitest';
import { anaAndBen, call, seriousFindings, type Visit } from './harness';
import { browser, server, setStage } from './stage';
import { gpx, line, passSlot, type Fix } from './tracks';

let ana: Visit;
let ben: Visit;

setStage();
beforeAll(async () => {
  [ana, ben] = await anaAndBen(browser, server);
});

afterEach(() => expect([...ana.errors, ...ben.errors]).toEqual([]));

/** Gives a line the errors of a receiver. */
function recorded(fixes: Fix[]): Fix[] {
  return fixes.map((fix, i) => ({ t: fix.t + 6 * Math.sin(i), lat: fix.lat + 5e-5 * Math.sin(i * i), lng: fix.lng }));
}

test('the organiser accepts a held copy and voids two drawn walks at once, and their player is told', async () => {
  const hoursAgo = (hours: number): number => server.now() - hours * 3600;
  await call(ana.page, 'POST', '/uploads', gpx(recorded(line(hoursAgo(8), 0, 3000))));
  await call(ben.page, 'POST', '/uploads', gpx(recorded(line(hoursAgo(6), 0, 3000))));
  await call(ben.page, 'POST', '/uploads', gpx(line(hoursAgo(4), 6000, 9000)));
  await call(ben.page, 'POST', '/uploads', gpx(line(hoursAgo(2), 12000, 15000)));
  await passSlot(server, ben.page);
  await ben.page.goto('/#/more');
  await ben.page.getByText(/repeats an earlier track, so it is held/).waitFor();

  const { page } = ana;
  await page.goto('/#/more');
  await page
    .getByRole('navigation')
    .getByRole('link', { name: /^Review 3/ })
    .click();
  const copy = page.getByRole('listitem').filter({ hasText: 'It repeats an earlier track of Ana' });
  await copy.waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await copy.getByRole('button', { name: 'Accept' }).click();
  await page.getByRole('link', { name: /^Review 2/ }).waitFor();

  const { hexes } = await call(ben.page, 'GET', '/me/territory');
  await page.getByLabel('Select all').check();
  await page.getByRole('button', { name: 'Void 2…' }).click();
  await page.getByRole('row', { name: `Ben ${hexes} → 0` }).waitFor();
  await page.getByRole('button', { name: 'Void these 2 walks' }).click();
  await page.getByText('Nothing to review').waitFor();

  await ben.page.reload();
  const told = ben.page.getByText(`The organiser has voided 2 of your walks. That cost you ${hexes} hexes and`);
  await told.waitFor();
  await ben.page.getByRole('button', { name: 'Dismiss' }).click();
  await told.waitFor({ state: 'detached' });
});

test('a player sees when a tracker’s walk will end, and ends it', async () => {
  const { page } = ben;
  const { token } = await call(page, 'POST', '/me/tokens', { kind: 'tracker', label: 'GPSLogger' });
  for (const { t, lat, lng } of line(server.now() - 400, 0, 600)) {
    await page.request.get(`/api/v1/trackers/osmand/${token}?lat=${lat}&lon=${lng}&timestamp=${t}`);
  }
  await page.goto('/#/trackers');
  await page.getByText(/A walk is open. It ends by itself on/).waitFor();
  await page.getByRole('button', { name: 'End the walk now' }).click();
  await page.getByText(/A walk is open/).waitFor({ state: 'detached' });
  expect((await call(page, 'GET', '/walks')).walks.at(-1)).toMatchObject({ source: 'osmand', status: 'pending' });
});
