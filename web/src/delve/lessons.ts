import { lessons as texts } from '../i18n/texts';

const names = Object.keys(texts) as (keyof typeof texts)[];
const ids = names.map((name) => `lesson-${name}`);

export function lessonOf(id: string): { number: number; title?: string; tip?: string } | undefined {
  const index = ids.indexOf(id);
  const name = names[index];
  return name && { number: index + 1, title: texts[name][0], tip: texts[name][1] };
}

export function lessonAfter(id: string): string | undefined {
  return ids.includes(id) ? ids[ids.indexOf(id) + 1] : undefined;
}
