import { computed } from '@preact/signals';
import { api } from '../api/client';
import { explain } from '../api/explain';
import type { Delve, Medal } from '../api/types';
import { keepFresh, me, sessionKnown } from '../app/session';
import { stored } from '../app/stored';
import { background } from '../engine';
import { delve as t } from '../i18n/texts';
import { onOutcome, postWhenAble, waitingRequests } from '../offline/requests';
import { toast } from '../ui';
import { clearKeptHint, keepDaily, lessonDelve, listDelves, pathOf } from './catalogue';

// An escape stays on the device until the server has replayed it. A visitor's stays until they have an account.

export interface EscapeRun {
  moves: readonly string[];
  hinted: boolean;
  /** To show meanwhile. The server works out its own. */
  medals: Medal[];
}

/** By lesson. Earlier versions kept these, and no runs. */
const visitorMedals = stored<Record<string, Medal[]>>('delve-medals', {}, { acrossTabs: true });
const visitorRuns = stored<Record<string, EscapeRun[]>>('delve-escapes', {}, { acrossTabs: true });

export const resultsPathOf = (id: string): string => `${pathOf(id)}/results`;

const isResultsPath = (path: string): boolean => /^\/delves\/[^/]+\/results$/.test(path);

export const escapesWaiting = computed(() => waitingRequests.value.filter(({ path }) => isResultsPath(path)));

/** The medals that the server has on record, and those that it has yet to hear of. */
export function medalsWon(id: string, recorded: readonly Medal[] = []): Medal[] {
  const waiting = escapesWaiting.value.filter(({ path }) => path === resultsPathOf(id));
  const unrecorded = me.value ? waiting.flatMap(({ body }) => (body as EscapeRun).medals) : visitorMedals.value[id];
  return [...new Set([...recorded, ...(unrecorded ?? [])])];
}

export async function judge(delve: Delve, moves: readonly string[], hinted: boolean): Promise<EscapeRun> {
  const medals = await background('stealth.medals', delve.level, moves, delve.par, { offered: delve.medals, hinted });
  return { moves, hinted, medals };
}

function keepForVisitor(id: string, run: EscapeRun): void {
  const outdoes = (one: EscapeRun, other: EscapeRun): boolean =>
    one.moves.length <= other.moves.length && other.medals.every((medal) => one.medals.includes(medal));
  const earlier = visitorRuns.peek()[id] ?? [];
  if (earlier.some((other) => outdoes(other, run))) return;
  visitorRuns.value = { ...visitorRuns.peek(), [id]: [...earlier.filter((other) => !outdoes(run, other)), run] };
  visitorMedals.value = { ...visitorMedals.peek(), [id]: medalsWon(id, run.medals) };
}

/** Ends once the run is safe: on the device, or where the browser refuses storage, on the server. */
export async function keepEscape(id: string, run: EscapeRun): Promise<void> {
  if (!me.peek()) return keepForVisitor(id, run);
  await postWhenAble(resultsPathOf(id), run).catch(() => api.post(resultsPathOf(id), run));
  await clearKeptHint(id);
}

/** The solver's runs for medals that were kept without one: those that win no other medal, if there are any. */
async function runsFor(id: string, won: Medal[]): Promise<EscapeRun[]> {
  const lesson = await lessonDelve(id);
  if (!lesson) return [];
  const runs: EscapeRun[] = [];
  for (const limits of [{}, { no_alarm: true }, { no_takedown: true }]) {
    const { moves } = await background('stealth.solve', lesson.level, limits);
    if (moves) runs.push(await judge(lesson, moves, !won.includes('par')));
  }
  const modest = runs.filter(({ medals }) => medals.every((medal) => won.includes(medal)));
  return modest.length > 0 ? modest : runs.slice(0, 1);
}

function without<T>(all: Record<string, T>, id: string): Record<string, T> {
  return Object.fromEntries(Object.entries(all).filter(([other]) => other !== id));
}

/** Gives the lessons that were played as a visitor to the player who has just signed in. */
async function carryOver(): Promise<void> {
  for (const [id, won] of Object.entries(visitorMedals.peek())) {
    const played = visitorRuns.peek()[id] ?? [];
    const complete = won.every((medal) => played.some(({ medals }) => medals.includes(medal)));
    for (const run of complete ? played : [...played, ...(await runsFor(id, won))]) await keepEscape(id, run);
    if (!me.peek()) return;
    visitorMedals.value = without(visitorMedals.peek(), id);
    visitorRuns.value = without(visitorRuns.peek(), id);
  }
}

/** Readies delves for play with no signal, and reports an escape that is refused, whichever page is open. */
export function superviseEscapes(): void {
  // What fails here is left as it was, for the next time.
  const ignore = (): void => undefined;
  computed(() => (sessionKnown.value ? me.value?.id : undefined)).subscribe((player) => {
    if (player === undefined) return;
    carryOver().catch(ignore);
    keepDaily().catch(ignore);
  });
  keepFresh(keepDaily);
  onOutcome((outcome) => {
    if (!isResultsPath(outcome.path)) return;
    if ('refusal' in outcome) toast(`${t.escapeRefused} ${explain(outcome.refusal, t.problems)}`);
    else if (escapesWaiting.peek().length <= 1) listDelves().catch(ignore);
  });
}
