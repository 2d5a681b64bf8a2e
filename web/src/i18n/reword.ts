import english from '../languages/en';
import { section } from './index';
import { language } from './locale';

/** In a known sentence `{1}` stands for a number, a word or a quotation, `{line}` for a number, and `…` for anything. */
function patternOf(known: string): RegExp {
  const source = known
    .replace(/[.*+?^$()|[\]\\]/g, '\\$&')
    .replaceAll('…', '.*?')
    .replaceAll('{line}', '(?<_line>\\d+)')
    .replace(/\{(\d)\}/g, '(?<_$1>\\S+|".*")');
  return new RegExp(`^${source}$`);
}

/**
 * The server and the engine speak English. This gives one of their sentences in the player's language, or undefined if
 * that part of the texts does not know it.
 */
export function reword(part: 'findings' | 'readers', sentence: string): string | undefined {
  if (language.value === 'en') return sentence;
  const translations: Readonly<Record<string, string>> = section(part);
  for (const [name, known] of Object.entries(english[part])) {
    const found = patternOf(known).exec(sentence);
    if (found) return translations[name]?.replace(/\{(\w+)\}/g, (_, gap: string) => found.groups?.[`_${gap}`] ?? '');
  }
  return undefined;
}
