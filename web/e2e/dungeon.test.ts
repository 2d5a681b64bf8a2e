import { readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { press } from './board';
import { desktop, phone, visit } from './harness';
import { browser, closePages, server, setStage } from './stage';

setStage();
afterEach(closePages);

/** In the flat view, which draws faster. */
async function open(query: string, device = desktop) {
  const { page } = await visit(browser, server, device);
  await page.addInitScript('localStorage.setItem("comarca.delve-flat", "true")');
  await page.goto(`/#/dungeon?${query}`);
  return page;
}

it.each([
  ['desktop', desktop],
  ['phone', phone],
])('keeps each next place within reach on a %s, and gives back what was laid by hand', async (_, device) => {
  const page = await open('seed=7&turns=', device);
  const status = page.locator('.dungeon-panel p[role=status]');
  const cardsTaken = () => page.locator('.dungeon-deck li:not(.face-down, [aria-current=true])').count();
  const unreachable = () =>
    page.locator('.placement').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? [] : button.ariaLabel;
      }),
    );
  while (/^Next card/.test(await status.innerText())) {
    const before = await cardsTaken();
    await expect.poll(unreachable, { interval: 20, timeout: 10_000 }).toEqual([]);
    await (before < 3 ? page.locator('.placement').last().click() : press(page, /^(Lay it for me|Discard it)$/));
    await expect.poll(cardsTaken, { interval: 20 }).toBeGreaterThan(before);
  }
  await page.getByText('Finished, with').waitFor();
  const finished = page.url();
  await press(page, 'Lay it card by card');
  await page.getByText('Next card').waitFor();
  await press(page, 'Take back');
  await page.getByText('Finished, with').waitFor();
  expect(page.url()).toBe(finished);
});

it('exports the seed just typed, keeps the focus, and explains a damaged link', async () => {
  const page = await open('seed=7&turns=auto,9.x');
  await page.getByText('This link is damaged').waitFor();
  await press(page, 'Deal the whole dungeon');
  await page.getByText('Finished, with').waitFor();

  await page.getByLabel('Seed', { exact: true }).fill('12');
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'JSON')]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).seed).toBe(12);
  const [handout] = await Promise.all([page.waitForEvent('download'), press(page, 'Players’ map')]);
  expect(handout.suggestedFilename()).toBe('dungeon-players.png');

  await page.getByLabel('Cards it hides among').focus();
  for (const value of [7, 8]) {
    await page.keyboard.press('ArrowUp');
    await page.waitForURL(new RegExp(`objective_among=${value}`));
    await expect.poll(() => page.locator('.dungeon-deck li').count()).toBe(7 + value);
  }
});

it('prints at an inch a square, with each sheet on one page of A4 or Letter', async () => {
  const page = await open('seed=7');
  const sheets = Number(/on (\d+) sheets/.exec(await page.getByText('It prints at').innerText())![1]);
  await page.emulateMedia({ media: 'print' });
  const sheet = page.locator('.paper-sheet svg').first();
  expect(await sheet.evaluate((svg: SVGSVGElement) => svg.getScreenCTM()!.a)).toBeCloseTo(96, 1);
  expect(await page.locator('.sheet-key').innerText()).toMatch(/^1\s\w.* · 2\s\w/);
  expect(await page.locator('.paper-sheet text').count()).toBe(0);
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(sheets + 1);
  }
});
