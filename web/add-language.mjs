// Starts the folder of a new language as a copy of the English. docs/translating.md says what to do next.
import console from 'node:console';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { format, resolveConfig } from 'prettier';

const languages = `${import.meta.dirname}/src/languages`;

function refuse(why) {
  console.error(why);
  process.exit(1);
}

/** The server stores a tag in eight bytes. */
function tagOf(text = '') {
  const [tag] = /^[a-z]{2,3}(-([a-z]{2}|\d{3}|[a-z]{4}))?$/i.test(text) ? Intl.getCanonicalLocales(text) : [];
  if (!tag || tag.length > 8) refuse('Give a language tag, such as pl or pt-BR: npm run add-language pl');
  if (Intl.PluralRules.supportedLocalesOf(tag).length === 0) refuse(`Node.js does not know the plurals of ${tag}.`);
  if (existsSync(`${languages}/${tag}`)) refuse(`src/languages/${tag} is there already.`);
  return tag;
}

/** The server has no Intl, so it is given the numbers below 200 that take each form but "other". Points come in quarters. */
function pluralTable(tag) {
  const rules = new Intl.PluralRules(tag);
  const table = {};
  for (let value = 0; value < 200; value += 0.25) {
    const form = rules.select(value);
    if (form !== 'other') (table[form] ??= []).push(value);
  }
  return table;
}

/** What one of the English files becomes. */
function copyOf(name, english, tag) {
  const plurals = pluralTable(tag);
  const withTexts = (code) => `import type { Texts } from '../en';\n${code.startsWith('import') ? '' : '\n'}${code}`;
  if (name === 'push.json') {
    const parts = new Intl.NumberFormat(tag, { numberingSystem: 'latn' }).formatToParts(0.5);
    const mark = parts.find(({ type }) => type === 'decimal').value;
    return JSON.stringify({ ...JSON.parse(english), language: tag, decimal_mark: mark, plurals }, null, 2);
  }
  if (name === 'plurals.ts') {
    const forms = [...Object.keys(plurals), 'other'].map((form) => `'${form}'`);
    return english.replace(/<.*>\('en'\)/, `<${forms.join(' | ')}>('${tag}')`);
  }
  if (name === 'index.ts') {
    return withTexts(english.replace('const texts =', 'const texts: Texts =').replace(/.*\nexport type Texts.*/, ''));
  }
  return name.endsWith('.ts') ? withTexts(english.replace(/^export const (\w+)/m, "$&: Texts['$1']")) : english;
}

const tag = tagOf(process.argv[2]);
mkdirSync(`${languages}/${tag}`);
for (const name of readdirSync(`${languages}/en`)) {
  const filepath = `${languages}/${tag}/${name}`;
  const copy = copyOf(name, readFileSync(`${languages}/en/${name}`, 'utf8'), tag);
  const isPlain = name.endsWith('.txt');
  writeFileSync(filepath, isPlain ? copy : await format(copy, { ...(await resolveConfig(filepath)), filepath }));
}
console.log(`Translate the files in src/languages/${tag}. "npm run typecheck" and "npm test" say what is missing.`);
