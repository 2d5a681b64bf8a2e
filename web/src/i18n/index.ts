import { batch, computed, signal } from '@preact/signals';
import { stored } from '../app/stored';
import english, { type Texts } from '../languages/en';
import { browserTags, language, pickLanguage } from './locale';

/** English is part of the app, so that there is always something to show. Any other is fetched when it is wanted. */
const others = import.meta.glob<Texts>(['../languages/*/index.ts', '!../languages/en/*'], { import: 'default' });

/** The names of the folders in languages/. */
export const languages: readonly string[] = ['en', ...Object.keys(others).flatMap((path) => path.split('/')[2] ?? [])];

const storedChoice = stored('language', 'auto');

/** One of `languages`, or `auto` to follow the browser. */
export const languageChoice = computed(() => (languages.includes(storedChoice.value) ? storedChoice.value : 'auto'));

/** It differs from `language` until its texts have arrived. */
export const wantedLanguage = computed(() =>
  languageChoice.value === 'auto' ? (pickLanguage(browserTags(), languages) ?? 'en') : languageChoice.value,
);

const shown = signal(english);

/** Shows the app in the wanted language. If that cannot be fetched, this fails and the app stays as it is. */
export async function loadLanguage(): Promise<void> {
  const wanted = wantedLanguage.peek();
  const texts = (await others[`../languages/${wanted}/index.ts`]?.()) ?? english;
  if (wanted !== wantedLanguage.peek()) return;
  batch(() => {
    shown.value = texts;
    language.value = wanted;
  });
}

export function chooseLanguage(choice: string): Promise<void> {
  storedChoice.value = choice;
  return loadLanguage();
}

/**
 * One part of the texts. Reading `t.title` gives the current language, and a component that reads it is drawn again when
 * the language changes.
 */
export function section<Name extends keyof Texts>(name: Name): Readonly<Texts[Name]> {
  return new Proxy(english[name], { get: (_, key) => shown.value[name][key as keyof Texts[Name]] });
}
