import { number } from './format';

interface Plurals<Forms> {
  /** The form that goes with the number: "hex" or "hexes". */
  plural: (value: number, forms: Forms) => string;
  /** The number and its form: "1 hex", "2 hexes". */
  count: (value: number, forms: Forms) => string;
}

/** A language's plurals. Each use must give every `Form`; a number of any form that is not named there takes `other`. */
export function pluralsOf<Form extends Intl.LDMLPluralRule>(language: string): Plurals<Record<Form | 'other', string>> {
  // Rounded as `number` shows it.
  const rules = new Intl.PluralRules(language, { maximumFractionDigits: 2 });
  const plural = (value: number, forms: Record<Form | 'other', string>): string =>
    forms[rules.select(value) as Form] ?? forms.other;
  return { plural, count: (value, forms) => `${number(value)} ${plural(value, forms)}` };
}
