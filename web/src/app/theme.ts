import { computed, effect, signal } from '@preact/signals';
import { language } from '../i18n/locale';
import { stored } from './stored';

export type Theme = 'light' | 'dark';

export const themeChoice = stored<Theme | 'auto'>('theme', 'auto');
const systemTheme = signal<Theme>('light');

/** The theme in force, for what CSS cannot colour: maps and canvases. */
export const theme = computed<Theme>(() => (themeChoice.value === 'auto' ? systemTheme.value : themeChoice.value));

/** Keeps the document's theme and language in step with the player's choices. */
export function applyPreferences(): void {
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const follow = (): void => {
    systemTheme.value = dark.matches ? 'dark' : 'light';
  };
  dark.addEventListener('change', follow);
  follow();
  effect(() => {
    const root = document.documentElement;
    root.dataset.theme = theme.value;
    root.lang = language.value;
    const surface = getComputedStyle(root).getPropertyValue('--surface');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', surface);
  });
}
