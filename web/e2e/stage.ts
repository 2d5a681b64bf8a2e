import type { Browser } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { call, launchBrowser, Server, signUp, visit } from './harness';
import { gpx, line, passSlot } from './tracks';

/** Each test file has its own. */
export let server: Server;
export let browser: Browser;

/** Starts `server`, with these arguments, and `browser` before the file's tests, and stops them afterwards. */
export function setStage(...args: string[]): void {
  beforeAll(async () => {
    [server, browser] = await Promise.all([Server.start(...args), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
}

export async function closePages(): Promise<void> {
  await Promise.all(browser.contexts().map((context) => context.close()));
}

/** Ana joins, and holds the hexes from 1.5 km along the line that the tests walk. */
export async function settleAna(): Promise<void> {
  const { page } = await visit(browser, server);
  await signUp(page, 'Ana');
  await call(page, 'POST', '/uploads', gpx(line(server.now() - 7200, 1500, 3000)));
  await passSlot(server, page);
}
