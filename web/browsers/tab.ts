import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By, error, until, type Locator, type WebDriver, type WebElement } from 'selenium-webdriver';
import type { Fix } from '../e2e/tracks';

const patienceMs = 60_000;

export const css = By.css;
export const text = (words: string) => By.xpath(`//*[text()[contains(., "${words}")]]`);
export const field = (label: string) => By.xpath(`//*[@id = //label[. = "${label}"]/@for]`);
export const control = (name: string) =>
  By.xpath(`//*[self::button or self::a][normalize-space() = "${name}" or @aria-label = "${name}"]`);

/** The app in one browser, as the story uses it. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly pictures: string,
  ) {
    mkdirSync(pictures, { recursive: true });
  }

  find(what: Locator): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(what), patienceMs);
  }

  async read(what: Locator): Promise<string> {
    return (await this.find(what)).getText();
  }

  async type(what: Locator, keys: string): Promise<void> {
    await (await this.find(what)).sendKeys(keys);
  }

  private isStill(element: WebElement): Promise<boolean> {
    return this.driver.executeScript(async (element: Element) => {
      const before = JSON.stringify(element.getBoundingClientRect());
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return JSON.stringify(element.getBoundingClientRect()) === before;
    }, element);
  }

  /** Tries again while the element is moving, is being replaced, or is under another that is on its way out. */
  async click(what: Locator): Promise<void> {
    const passing = [error.StaleElementReferenceError, error.ElementClickInterceptedError];
    const clicked = async () => {
      try {
        const element = await this.find(what);
        if (!(await this.isStill(element))) return false;
        await element.click();
        return true;
      } catch (failure) {
        if (passing.some((kind) => failure instanceof kind)) return false;
        throw failure;
      }
    };
    await this.driver.wait(clicked, patienceMs, `Could not click ${what}`);
  }

  /** Calls the API from the page, so with the cookie that this browser has kept. */
  async call(method: string, path: string, body?: object) {
    const [ok, answer] = await this.driver.executeScript<[boolean, string]>(
      async (method: string, path: string, body: string | null) => {
        const { csrf } = await (await fetch('/api/v1/me')).json();
        const headers = { 'X-CSRF-Token': csrf, 'Content-Type': 'application/json' };
        const response = await fetch(`/api/v1${path}`, { method, headers, body });
        return [response.ok, await response.text()];
      },
      method,
      path,
      body ? JSON.stringify(body) : null,
    );
    if (!ok) throw new Error(answer);
    return JSON.parse(answer);
  }

  /** Hands the app each position once the server has the one before, as at a real pace. */
  async walk(fixes: Fix[]): Promise<void> {
    await this.driver.wait(() => this.driver.executeScript('return "report" in gps'), patienceMs, 'The GPS is off');
    const source = await this.driver.executeScript('return JSON.parse(localStorage["comarca.device"])');
    for (const fix of fixes) {
      await this.driver.executeScript('gps.report(arguments[0])', fix);
      const arrived = async () => (await this.call('GET', `/live?source=${source}`)).last_fix?.t === fix.t;
      await this.driver.wait(arrived, patienceMs, 'A position did not reach the server');
    }
  }

  /** Uncaught exceptions, errors of the map and breaches of the Content-Security-Policy since this was last called. */
  async takeErrors(): Promise<string[]> {
    const script = 'const { errors } = sessionStorage; delete sessionStorage.errors; return errors ?? "[]"';
    return JSON.parse(await this.driver.executeScript<string>(script));
  }

  /** The parts of the page that can be scrolled sideways. */
  tooWide(): Promise<string[]> {
    return this.driver.executeScript(() =>
      [...document.querySelectorAll('*')]
        .filter((part) => getComputedStyle(part).overflowX === 'auto' && part.scrollWidth > part.clientWidth)
        .map((part) => `${part.localName}.${part.className}`),
    );
  }

  /** A PNG in base64, once the page has come to rest. WebKit would otherwise give an earlier frame. */
  private async screenshot(): Promise<string> {
    await this.driver.executeScript(async () => {
      const ending = document.getAnimations().filter(({ effect }) => effect?.getTiming().iterations !== Infinity);
      await Promise.allSettled(ending.map(({ finished }) => finished));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
    return this.driver.takeScreenshot();
  }

  /** Keeps a picture, for a person to look at. */
  async photograph(name: string): Promise<void> {
    writeFileSync(join(this.pictures, `${name}.png`), await this.screenshot(), 'base64');
  }

  /** The pixels that are on screen where an element is, as [red, green, blue], one in every 4 each way. */
  async pixelsOf(what: Locator): Promise<number[][]> {
    return this.driver.executeScript(
      async (element: Element, picture: string) => {
        const screen = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]));
        const { x, y, width, height } = element.getBoundingClientRect();
        const canvas = Object.assign(document.createElement('canvas'), { width: width / 4, height: height / 4 });
        const pen = canvas.getContext('2d', { willReadFrequently: true })!;
        pen.imageSmoothingEnabled = false;
        pen.drawImage(screen, x, y, width, height, 0, 0, canvas.width, canvas.height);
        const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
        return Array.from({ length: data.length / 4 }, (_, index) => [...data.subarray(index * 4, index * 4 + 3)]);
      },
      await this.find(what),
      await this.screenshot(),
    );
  }
}
