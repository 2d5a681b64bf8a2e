import { signal } from '@preact/signals';
import { wantedLanguage } from '../i18n';

/** Set while the browser offers to install the app. Safari never does: there it is in the Share menu. */
export const installOffer = signal<{ prompt: () => Promise<unknown> } | null>(null);

/** The worker's address says which language to keep, so that it still knows when the browser updates it with no page open. */
function registerWorker(language: string): void {
  navigator.serviceWorker.register(`sw.js?language=${language}`).catch(console.warn);
}

export function prepareInstall(): void {
  addEventListener(
    'beforeinstallprompt',
    (event) => (installOffer.value = event as Event & { prompt: () => Promise<unknown> }),
  );
  addEventListener('appinstalled', () => (installOffer.value = null));
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    addEventListener('load', () => wantedLanguage.subscribe(registerWorker));
  }
}
