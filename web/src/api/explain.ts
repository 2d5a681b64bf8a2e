import { ComarcaError } from 'comarca/error';
import { language } from '../i18n/locale';
import { failures as inGeneral, problems } from '../i18n/texts';
import { Problem } from './client';

type Texts = Readonly<Record<string, string>>;

const common: Texts = problems;

const hasCode = (error: unknown): error is Problem | ComarcaError =>
  error instanceof Problem || error instanceof ComarcaError;

/** The words of the server, the engine or the browser, where they say more than `explain` can in the player's language. */
export function onlyInEnglish(error: unknown, own: Texts = {}): string | undefined {
  if (language.value === 'en') return undefined;
  if (hasCode(error)) return (own[error.code] ?? common[error.code]) ? undefined : error.message;
  // The app's own failures are plain errors, in the player's language already.
  if (error instanceof Error) return error.name === 'Error' ? undefined : error.message;
  return String(error);
}

/** A failure in the player's language: by the page's own texts for problem codes, the common ones, or the server's words. */
export function explain(error: unknown, own: Texts = {}): string {
  if (onlyInEnglish(error, own) !== undefined) return hasCode(error) ? inGeneral.refused : inGeneral.failed;
  if (hasCode(error)) return own[error.code] ?? common[error.code] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}
