import { afterEach, expect, test } from 'vitest';
import { language } from './locale';
import { pluralsOf } from './plurals';

afterEach(() => {
  language.value = 'en';
});

test('Polish has four forms', () => {
  language.value = 'pl';
  const { count } = pluralsOf<'one' | 'few' | 'many'>('pl');
  const points = (value: number) => count(value, { one: 'punkt', few: 'punkty', many: 'punktów', other: 'punktu' });
  expect([0, 1, 2, 5, 12, 22, 112, 1.5].map(points).join(', ')).toBe(
    '0 punktów, 1 punkt, 2 punkty, 5 punktów, 12 punktów, 22 punkty, 112 punktów, 1,5 punktu',
  );
});

test('a form that the language’s files leave out takes "other"', () => {
  expect(new Intl.PluralRules('es').select(1e6)).toBe('many');
  expect(pluralsOf<'one'>('es').plural(1e6, { one: 'punto', other: 'puntos' })).toBe('puntos');
});

test('the form goes with the number as it is shown', () => {
  expect(pluralsOf<'one'>('en').count(1.001, { one: 'point', other: 'points' })).toBe('1 point');
});
