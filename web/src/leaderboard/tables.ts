import type { TableName } from '../api/types';
import { number } from '../i18n/format';

const careerTables = ['captures', 'km', 'days', 'explored'] as const;
const allTables: readonly TableName[] = ['points', 'hexes', ...careerTables];

/** `now`, `career`, or the number of a season. */
export type Period = 'now' | 'career' | number;

export interface Choice {
  table: TableName;
  period: Period;
  teams: boolean;
}

export function tablesOf(period: Period): readonly TableName[] {
  return period === 'career' ? careerTables : allTables;
}

export function periodNamed(word: string | null): Period {
  if (word === 'career') return word;
  return word !== null && /^\d{1,9}$/.test(word) ? Number(word) : 'now';
}

/** What the address asks for. A table that the period lacks gives way to the period's first. */
export function choiceIn(query: URLSearchParams): Choice {
  const period = periodNamed(query.get('season'));
  const table = tablesOf(period).find((name) => name === query.get('table'));
  return { table: table ?? (period === 'career' ? 'captures' : 'points'), period, teams: query.has('teams') };
}

export function pathOf({ table = 'points', period = 'now', teams = false }: Partial<Choice>): string {
  return `/leaderboard?table=${table}${period === 'now' ? '' : `&season=${period}`}${teams ? '&teams' : ''}`;
}

export function figure(table: TableName, value: number): string {
  return table === 'km' ? `${number(value, 1)} km` : number(value);
}

/** Best first. Equal values share a rank. */
export function ranked<T>(items: readonly T[], valueOf: (item: T) => number): (T & { rank: number })[] {
  return [...items]
    .sort((a, b) => valueOf(b) - valueOf(a))
    .map((item) => ({ ...item, rank: 1 + items.filter((other) => valueOf(other) > valueOf(item)).length }));
}
