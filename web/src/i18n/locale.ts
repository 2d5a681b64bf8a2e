import { computed, signal } from '@preact/signals';

/** The language that the app is shown in: the name of a folder in languages/, such as `es` or `pt-BR`. */
export const language = signal('en');

export function browserTags(): readonly string[] {
  return typeof navigator === 'undefined' ? [] : navigator.languages;
}

/** The language with the browser's region, such as `es-MX` or `es-419`, for dates, numbers and speech. */
export const locale = computed<string>(
  () => browserTags().find((tag) => new RegExp(`^${language.value}-([A-Z]{2}|\\d{3})$`).test(tag)) ?? language.value,
);

/** The first of the `wanted` languages that is on offer, in the variant that is nearest to it. */
export function pickLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  for (const tag of wanted) {
    const asked = inFull(tag);
    if (!asked) continue;
    const fit = (offer: string): number => {
      const { region } = new Intl.Locale(offer);
      const regionFit = region === undefined ? 1 : region === asked.region ? 2 : 0;
      return (inFull(offer)?.script === asked.script ? 4 : 0) + regionFit;
    };
    const variants = offered.filter((offer) => inFull(offer)?.language === asked.language);
    if (variants.length > 0) return variants.sort((a, b) => fit(b) - fit(a))[0];
  }
  return undefined;
}

/** With the likeliest script and region, where the tag has none: `zh-TW` is `zh-Hant-TW`. Undefined for a malformed tag. */
export function inFull(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}

/** A language's name in that language: "Español". */
export function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}
