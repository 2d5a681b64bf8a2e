import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import BrowsingContext from 'selenium-webdriver/bidi/browsingContext';
import { Executor, HttpClient } from 'selenium-webdriver/http';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { DriverService } from 'selenium-webdriver/remote';
import { vi } from 'vitest';
import { phone } from '../e2e/harness';

export interface Browser {
  name: string;
  /** The driver, as a program on PATH. */
  program: string;
  args: () => Promise<string[]>;
  env?: object;
  capabilities: object;
  /** Gives the page a phone's size. Load one first: resized just before that, WebKit may stay black. */
  resize: (driver: WebDriver) => Promise<unknown>;
}

/** What Firefox does in the background, beyond what its driver switches off. */
const quietFirefox = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

const firefox: Browser = {
  name: 'Firefox',
  program: 'geckodriver',
  args: async () => [`--websocket-port=${await findFreePort()}`],
  // It keeps Firefox to this machine. Without it, a released Firefox also ignores `services.settings.server`.
  env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
  capabilities: {
    webSocketUrl: true,
    'moz:firefoxOptions': {
      // Firefox would otherwise refuse WebGL to a software renderer.
      prefs: { ...quietFirefox, 'webgl.force-enabled': true, 'intl.accept_languages': 'en-GB' },
    },
  },
  // Its window cannot be made that narrow.
  async resize(driver) {
    const tab = await BrowsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
    await tab.setViewport(phone.viewport.width, phone.viewport.height);
  },
};

const webKit: Browser = {
  name: 'WebKit',
  program: 'WebKitWebDriver',
  args: async () => [],
  capabilities: {},
  async resize(driver) {
    const [x, y] = await driver.executeScript<number[]>('return [outerWidth - innerWidth, outerHeight - innerHeight]');
    const { width, height } = phone.viewport;
    await driver
      .manage()
      .window()
      .setRect({ width: width + x, height: height + y });
  },
};

export const browsers = [firefox, webKit];

interface Place {
  /** A folder for all that the browser stores. */
  home: string;
  display: string;
  /** Host and port, for all that is not on loopback. */
  proxy: string;
}

/** The session is made without Selenium's Builder, which may look for a driver to download. */
async function start(browser: Browser, { home, display, proxy }: Place): Promise<WebDriver> {
  // WebKit's window is no narrower than its own controls.
  mkdirSync(join(home, '.config/gtk-3.0'), { recursive: true });
  writeFileSync(join(home, '.config/gtk-3.0/gtk.css'), 'button, entry { min-width: 0; padding: 0 }');
  const port = await findFreePort();
  const service = new DriverService(browser.program, {
    loopback: true,
    port,
    args: ['--host=127.0.0.1', `--port=${port}`, ...(await browser.args())],
    env: {
      ...{ PATH: process.env.PATH, DISPLAY: display, HOME: home, TMPDIR: home, LANG: 'C.UTF-8' },
      ...{ LIBGL_ALWAYS_SOFTWARE: '1', DBUS_SESSION_BUS_ADDRESS: 'disabled:', NO_AT_BRIDGE: '1' },
      ...browser.env,
    },
  });
  const capabilities = new Capabilities({
    ...browser.capabilities,
    proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
  });
  const executor = new Executor(new HttpClient(await service.start()));
  const driver = WebDriver.createSession(executor, capabilities, () => service.kill());
  try {
    await vi.waitUntil(() => driver.getSession(), 50_000);
  } catch (failure) {
    await service.kill();
    throw new Error(`${browser.name} did not start.`, { cause: failure });
  }
  return driver;
}

/** WebKit's driver now and then never answers the request for a session, so a browser gets a second chance. */
export function launch(browser: Browser, place: Place): Promise<WebDriver> {
  return start(browser, place).catch((failure) => {
    console.warn(failure);
    return start(browser, place);
  });
}
