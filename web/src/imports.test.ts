import { resolve } from 'node:path';
import { cruise, type ICruiseResult } from 'dependency-cruiser';
import { expect, test } from 'vitest';

const checkout = resolve(import.meta.dirname, '../..');

test('no module imports itself by way of others, even for a type or lazily', { timeout: 120_000 }, async () => {
  const { output } = await cruise(['web/src', 'web/e2e', 'js/src'], {
    baseDir: checkout,
    exclude: 'node_modules',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    validate: true,
    ruleSet: { forbidden: [{ name: 'no-circle', from: {}, to: { circular: true } }] },
  });
  const { modules, summary } = output as ICruiseResult;
  const circles = summary.violations.map(({ from, cycle = [] }) =>
    [from, ...cycle.map(({ name }) => name)].join(' > '),
  );
  expect(circles).toEqual([]);

  // An import that was not followed could hide one.
  const imports = modules.flatMap(({ dependencies }) => dependencies);
  expect(imports.map(({ resolved }) => resolved)).toContain('web/src/map/MapPage.tsx');
});
