import { signal } from '@preact/signals';
import { api } from '../api/client';
import type { Aim, LatLng, Plan, PlannedRoute, Wish } from '../api/types';
import { stored } from '../app/stored';

export interface Preferences {
  by: 'minutes' | 'km';
  minutes: number;
  km: number;
  aim: Aim;
  /** The id of the player to attack, or '' for anyone. */
  rival: string;
  withoutSteps: boolean;
}

/** The start is not among them: it lasts only as long as the page. */
export const preferences = stored<Preferences>('plan.preferences', {
  by: 'minutes',
  minutes: 45,
  km: 4,
  aim: 'points',
  rival: '',
  withoutSteps: false,
});

export const start = signal<LatLng | null>(null);

/** The loops that the server found, or the one route of a file. */
export interface Advice {
  routes: PlannedRoute[];
  meetsAim: boolean;
  /** Whether they come from OpenStreetMap, which must then be credited. */
  fromStreets: boolean;
  fileName?: string;
}

export type Answer = { advice: Advice } | { waiting: 'loops' | 'file' } | { failed: 'loops' | 'file'; error: unknown };

export const answer = signal<Answer | null>(null);
/** Which of the advice's routes is on the map. */
export const chosen = signal(0);

export type ShownRoute = Pick<PlannedRoute, 'metres' | 'points' | 'captures' | 'path' | 'outlines'> & {
  fromStreets: boolean;
};

/** The route on the live screen. It is kept on the phone, so it needs no signal. */
export const followed = stored<ShownRoute | null>('plan.followed', null, { acrossTabs: true });

let asking: AbortController | undefined;

export function forgetAnswer(): void {
  asking?.abort();
  answer.value = null;
}

/** Only the latest question is answered. */
function ask(kind: 'loops' | 'file', question: (signal: AbortSignal) => Promise<Advice>): void {
  forgetAnswer();
  const { signal: cancelled } = (asking = new AbortController());
  answer.value = { waiting: kind };
  chosen.value = 0;
  question(cancelled).then(
    (advice) => cancelled.aborted || (answer.value = { advice }),
    (error: unknown) => cancelled.aborted || (answer.value = { failed: kind, error }),
  );
}

/** Turns the time that a player has into a length, and a route's length back into a time. */
export const paceKmh = 4.8;

export function wishOf(from: LatLng, { by, minutes, km, aim, rival, withoutSteps }: Preferences): Wish {
  return {
    from,
    ...(by === 'km' ? { km } : { minutes, kmh: paceKmh }),
    aim,
    ...(aim === 'attack' && rival ? { rival: Number(rival) } : {}),
    without_steps: withoutSteps,
  };
}

export function findLoops(wish: Wish): void {
  ask('loops', async (cancelled) => {
    const plan = await api.post<Plan>('/plans', wish, cancelled);
    return { routes: plan.loops, meetsAim: plan.meets_aim, fromStreets: true };
  });
}

export function forecastFile(file: File): void {
  ask('file', async (cancelled) => {
    const route = await api.post<PlannedRoute>('/plans/forecast', file, cancelled);
    return { routes: [route], meetsAim: true, fromStreets: false, fileName: file.name };
  });
}
