import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { Problem } from '../api/client';
import { explain } from '../api/explain';
import { chooseLanguage, languageChoice } from './index';
import { language, pickLanguage } from './locale';
import { reword } from './reword';
import { pickVoice } from './voices';

afterEach(() => chooseLanguage('auto'));

/** The first group of each match of `pattern` in the C++ files under a folder of src/. */
function inSources(folder: string, pattern: RegExp): string[] {
  const root = `${import.meta.dirname}/../../../src/${folder}`;
  return readdirSync(root, { recursive: true })
    .filter((name) => name.endsWith('.cpp'))
    .flatMap((name) => [...readFileSync(`${root}/${name}`, 'utf8').matchAll(pattern)])
    .map(([, quoted]) => JSON.parse(quoted));
}

test('all that the readers say of a tracker’s message, and their warnings of a file, are known in Spanish', async () => {
  await chooseLanguage('es');
  const sentences = [
    ...inSources('formats/trackers', /(?:note\(message, Flaw::\w+,|mocked =) (".*")\)?;/g),
    ...inSources('formats/tracks', /warn\((".*")\);/g),
    '3 points were left out for an unreadable time, first "x" on line 7',
    '1 point was left out for having no time',
  ];
  expect(sentences.length).toBeGreaterThan(15);
  expect(sentences.filter((sentence) => !reword('readers', sentence))).toEqual([]);
  expect(reword('readers', 'it has no "locations"')).toBe('le falta "locations"');
});

test('no failure is explained in English on a Spanish page', async () => {
  const failures = [new Problem(422, 'invalid', 'Too long.'), new Problem(409, 'new', 'No.'), new TypeError('Failed.')];
  expect(failures.map((failure) => explain(failure))).toEqual(['Too long.', 'No.', 'Failed.']);
  await chooseLanguage('es');
  for (const failure of failures) expect(explain(failure)).not.toContain(failure.message);
});

test.each([
  ['es-419', ['es-ES', 'es-419', 'es-MX'], 'es-419'],
  ['es-419', ['en-US', 'es-ES', 'es_US'], 'es_US'],
  ['es-AR', ['es-ES', 'es-MX'], 'es-MX'],
  ['es', ['es-MX', 'es-ES'], 'es-ES'],
  ['es-ES', ['es-MX'], 'es-MX'],
  ['es-ES', ['en-GB'], undefined],
])('%s among %o is spoken by %s', (locale, tags, expected) => {
  const voices = tags.map((lang) => ({ lang, localService: true, default: false }));
  expect(pickVoice(voices, locale)?.lang).toBe(expected);
});

test.each([
  [['de-DE', 'es-MX', 'en'], 'es'],
  [['pt-PT'], 'pt'],
  [['pt-BR'], 'pt-BR'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-CN'], 'zh-Hans'],
  [['est', 'no_tag', 'ast-ES'], 'ast'],
  [['de'], undefined],
])('a browser that asks for %o gets %s', (wanted, expected) => {
  expect(pickLanguage(wanted, ['en', 'ast', 'es', 'pt-BR', 'pt', 'zh-Hans', 'zh-Hant'])).toBe(expected);
});

test('a stored choice of a language that is gone follows the browser, and the latest choice wins', async () => {
  await chooseLanguage('xx');
  expect([languageChoice.value, language.value]).toEqual(['auto', 'en']);
  await Promise.all([chooseLanguage('es'), chooseLanguage('en')]);
  expect(language.value).toBe('en');
});

test.each([
  ['3 points were left out for an unreadable time, first "a b" on line 7', '3; el primero, "a b", en la línea 7'],
  ['line 12, column 3: a tag is not closed; that part was left out', 'ilegible, en la línea 12'],
  ['the file declares "E-Bike $1 ride", which is not on foot, so it does not count', 'declara "E-Bike $1 ride", que'],
])('the names and numbers in "%s" are kept', async (sentence, expected) => {
  await chooseLanguage('es');
  expect(reword('readers', sentence)).toContain(expected);
});
