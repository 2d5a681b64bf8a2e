import { afterEach, expect, test } from 'vitest';
import { chooseLanguage } from '../i18n';
import { linesFor } from './announce';

const rules = { captures_between: 2, wait_minutes: 5 };
const at = (t, kind, owner = null) => ({ t, kind, owner, cell: null, reason: null });

afterEach(() => chooseLanguage('auto'));

test('fresh announcements are read one by one', () => {
  expect(linesFor([at(990, 'attack', 'Ana'), at(1000, 'refused_attack', 'Ana')], 1000, rules)).toEqual([
    'You attacked Ana!',
    'That attack does not count. Capture 2 other hexes first.',
  ]);
});

test('an assist names the teammate, fresh, and is counted, late', () => {
  expect(linesFor([at(100, 'assist', 'Ana'), at(1000, 'assist', 'Ana')], 1000, rules)).toEqual([
    'Meanwhile: 1 assist.',
    'You assisted Ana!',
  ]);
});

test('late ones are summed up, before the fresh', async () => {
  const announcements = [at(100, 'capture'), at(200, 'attack', 'Ana'), at(300, 'capture'), at(1000, 'new_hex')];
  expect(linesFor(announcements, 1000, rules)).toEqual(['Meanwhile: 2 captures and 1 attack.', 'New hex.']);
  await chooseLanguage('es');
  expect(linesFor(announcements, 1000, rules)).toEqual(['Mientras tanto: 2 capturas y 1 ataque.', 'Nuevo hexágono.']);
});
