import type { Page } from 'playwright-core';
import { afterEach, expect, test } from 'vitest';
import { phone, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage();
afterEach(closePages);

/** The languages whose files the service worker has kept, once it has kept the app. */
async function keptLanguages(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const caught = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return caught.flat().flatMap(({ url }) => /\/language-([a-z]+)-/.exec(url)?.[1] ?? []);
  });
}

test('a phone fetches a language only when it is chosen, and then has it with no server', async () => {
  const { page } = await visit(browser, server, phone);
  await page.goto('/#/sign-in');
  expect(await keptLanguages(page)).toEqual([]);

  await page.getByRole('button', { name: 'Español' }).click();
  await page.getByRole('button', { name: 'English' }).waitFor();
  await expect.poll(() => keptLanguages(page)).toEqual(['es']);

  await server.kill();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.reload();
  await page.getByRole('button', { name: 'English' }).waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('es');
  await server.run();
});

test('if its language cannot be fetched, the app opens in English and says so when asked again', async () => {
  const { page } = await visit(browser, server, { ...phone, locale: 'es-MX', serviceWorkers: 'block' });
  await page.route('**/language-es-*', (route) => route.abort());
  await page.goto('/#/sign-in');
  await page.getByRole('button', { name: 'Español' }).click();
  await page.getByText('That language could not be loaded').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});
