// What the compiler cannot check in a language's folder.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import english from '../languages/en';
import { languages } from './index';

type Text = string | Record<string, string>;

const pushFileOf = (
  tag: string,
): { language: string; texts: Record<string, Text>; plurals: Record<string, number[]> } =>
  JSON.parse(readFileSync(`${import.meta.dirname}/../languages/${tag}/push.json`, 'utf8'));

const gapsIn = (text: Text = ''): string[] => JSON.stringify(text).match(/\{\w+\}/g) ?? [];

/** The gaps in each text that the English does not have, and that nothing would fill. */
function strayGaps(texts: Record<string, Text>, originals: Record<string, Text>): string[] {
  return Object.entries(texts).flatMap(([name, text]) =>
    gapsIn(text)
      .filter((gap) => !gapsIn(originals[name]).includes(gap))
      .map((gap) => `${name}: ${gap}`),
  );
}

test('push.json has the texts that the server asks for, and no others', () => {
  const sources = ['wording', 'tick_wording', 'phrases'].map((name) =>
    readFileSync(`${import.meta.dirname}/../../../src/game/push/${name}.cpp`, 'utf8'),
  );
  const asked = [...sources.join().matchAll(/(?:say|say\.counted|\(\*this\))\(\s*"(\w+)"/g)].map(([, name]) => name);
  expect(new Set(asked)).toEqual(new Set(Object.keys(pushFileOf('en').texts)));
});

describe.each(languages)('%s', (tag) => {
  const { language, texts, plurals } = pushFileOf(tag);
  const originals = pushFileOf('en').texts;

  test('push.json names its folder, in a tag that the server can store', () => {
    expect([language]).toEqual(Intl.getCanonicalLocales(tag));
    expect(language.length).toBeLessThanOrEqual(8);
  });

  test('push.json has every text, in every plural form', () => {
    expect(Object.keys(texts).sort()).toEqual(Object.keys(originals).sort());
    const missing = Object.entries(texts).flatMap(([name, text]) =>
      [...Object.keys(plurals), 'other']
        .filter((form) => typeof text !== 'string' && !(form in text))
        .map((form) => `${name}: ${form}`),
    );
    expect(missing).toEqual([]);
  });

  test('the plurals of push.json, read as the server reads them, are those of Intl.PluralRules', () => {
    const rules = new Intl.PluralRules(tag);
    const formOf = (value: number) =>
      Object.keys(plurals).find((form) => plurals[form].includes(value < 200 ? value : 100 + (value % 100))) ?? 'other';
    const values = Array.from({ length: 4000 }, (_, quarters) => quarters / 4);
    expect(values.filter((value) => formOf(value) !== rules.select(value))).toEqual([]);
  });

  test('every gap in a text is one that is filled', async () => {
    const { findings, readers } = (await import(`../languages/${tag}/index.ts`)).default;
    expect(strayGaps(texts, originals)).toEqual([]);
    expect(strayGaps(findings, english.findings)).toEqual([]);
    expect(strayGaps(readers, english.readers)).toEqual([]);
  });
});
