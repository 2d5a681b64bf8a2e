import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

/** The language that a chunk holds, if it is one of those that are fetched when they are wanted. */
function languageOf({ facadeModuleId }: { facadeModuleId?: string | null }): string | undefined {
  return /\/src\/languages\/(?!en\/)([^/]+)\/index\.ts$/.exec(facadeModuleId ?? '')?.[1];
}

/** Says in every language that the app needs JavaScript. */
function noscript(): Plugin {
  const folder = `${import.meta.dirname}/src/languages`;
  const lineOf = (lang: string) => ({
    tag: 'p',
    attrs: { lang },
    children: readFileSync(`${folder}/${lang}/noscript.txt`, 'utf8').trim(),
  });
  return {
    name: 'noscript',
    transformIndexHtml() {
      const languages = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
      return [{ tag: 'noscript', injectTo: 'body', children: languages.map(({ name }) => lineOf(name)) }];
    },
  };
}

/** Builds the service worker as sw.js, and tells it which files make up the app. */
function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    enforce: 'post',
    buildStart() {
      this.emitFile({ type: 'chunk', id: `${import.meta.dirname}/src/offline/worker.ts`, fileName: 'sw.js' });
    },
    generateBundle(_, bundle) {
      const built = Object.keys(bundle).filter((name) => name.startsWith('assets/'));
      const all = [...built, ...readdirSync(`${import.meta.dirname}/public`)].sort();
      const version = createHash('sha256').update(all.join()).digest('hex').slice(0, 16);
      const languages: Record<string, string> = {};
      for (const file of Object.values(bundle)) {
        const language = file.type === 'chunk' && languageOf(file);
        if (language) languages[language] = file.fileName;
      }
      const files = all.filter((name) => !Object.values(languages).includes(name));
      const worker = bundle['sw.js'];
      if (worker?.type === 'chunk')
        worker.code = `const APP_SHELL=${JSON.stringify({ version, files, languages })};${worker.code}`;
    },
  };
}

/** The tests in a folder that drive a browser against the real server. */
function inBrowsers(folder: string) {
  return {
    test: {
      name: folder,
      include: [`${folder}/**/*.test.ts`],
      fileParallelism: false,
      testTimeout: 600_000,
      hookTimeout: 180_000,
      expect: { poll: { timeout: 60_000, interval: 250 } },
    },
  };
}

const checkout = resolve(import.meta.dirname, '..');
/** Made by `ninja -C build wasm`. */
const wasm = process.env.COMARCA_WASM ?? `${checkout}/build/js/comarca.wasm`;

export default defineConfig({
  base: './',
  plugins: [serviceWorker(), noscript()],
  // The engine's wrapper is taken from its sources in js/, which has no node_modules of its own.
  resolve: {
    alias: [
      { find: /^comarca\.wasm/, replacement: wasm },
      { find: /^comarca\//, replacement: `${checkout}/js/src/` },
      { find: 'h3-js', replacement: `${import.meta.dirname}/node_modules/h3-js/dist/browser/h3-js.es.js` },
    ],
  },
  build: {
    // The oldest browsers that have all that the app uses. Vite's own choice rises with each of its releases.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    emptyOutDir: true,
    // The Content-Security-Policy admits files from the server, and nothing inline.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        chunkFileNames: (chunk) => `assets/${languageOf(chunk) ? `language-${languageOf(chunk)}` : '[name]'}-[hash].js`,
      },
    },
  },
  worker: { format: 'es' },
  server: {
    proxy: { '/api': process.env.COMARCA_URL ?? 'http://127.0.0.1:8080' },
    fs: { allow: ['.', '../js', wasm] },
  },
  test: {
    projects: [
      { extends: true, test: { name: 'unit', include: ['src/**/*.test.{ts,tsx}'] } },
      inBrowsers('e2e'),
      inBrowsers('browsers'),
    ],
  },
});
