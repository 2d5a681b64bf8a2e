import { computed, signal } from '@preact/signals';
import { api, isPassing, Problem } from '../api/client';
import type { Me } from '../api/types';
import { me, sessionKnown } from '../app/session';
import { withKept, type RequestRow } from './database';

export type Waiting = Pick<RequestRow, 'path' | 'body'>;

/** What became of a request that had waited: the server's answer, or its refusal. */
export type Outcome = Waiting & ({ answer: unknown } | { refusal: Problem });

/** The player's POST requests that the server has not yet answered, oldest first. */
export const waitingRequests = signal<readonly Waiting[]>([]);

const listeners = new Set<(outcome: Outcome) => void>();

/** Calls `listener` for each request that this tab gets an answer to. Returns what ends that. */
export function onOutcome(listener: (outcome: Outcome) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const rowsOf = (player: number): Promise<RequestRow[]> =>
  withKept((db) => db.getAllFromIndex('requests', 'player', player));

/**
 * Keeps a POST on the device until the server has answered it, across reloads and sign-outs. It is sent only in its own
 * player's session, and may be sent twice, so it must be safe to repeat. Rejects if the browser refuses storage.
 */
export async function postWhenAble(path: string, body: unknown): Promise<void> {
  const player = me.peek()?.id;
  if (player === undefined) return;
  await withKept((db) => db.add('requests', { player, path, body }));
  waitingRequests.value = await rowsOf(player);
  void sendRequests();
}

async function outcomeOf({ path, body }: Waiting): Promise<Outcome> {
  try {
    return { path, body, answer: await api.post<unknown>(path, body, AbortSignal.timeout(30_000)) };
  } catch (error) {
    if (!(error instanceof Problem) || isPassing(error)) throw error;
    return { path, body, refusal: error };
  }
}

async function sendAll(player: number): Promise<void> {
  while (me.peek()?.id === player) {
    const rows = await rowsOf(player);
    waitingRequests.value = rows;
    const oldest = rows[0];
    if (oldest?.key === undefined) return;
    const { key } = oldest;
    const outcome = await outcomeOf(oldest);
    // Some routes answer a visitor too, and record nothing. So the answer counts only if the session has lasted.
    const caller = await api.get<Me>('/me', AbortSignal.timeout(15_000));
    if (caller.id !== player) return;
    await withKept((db) => db.delete('requests', key));
    listeners.forEach((listener) => listener(outcome));
  }
}

let sending: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Ends when nothing is left, or the server cannot be reached. */
export function sendRequests(): Promise<void> {
  const player = me.peek()?.id;
  if (player === undefined) return Promise.resolve();
  clearTimeout(retry);
  sending ??= sendAll(player)
    .catch((error: unknown) => {
      if (error instanceof Problem) retry = setTimeout(() => void sendRequests(), 5000);
    })
    .finally(() => (sending = undefined));
  return sending;
}

/** Sends what is waiting, whichever page is open. */
export function superviseRequests(): void {
  computed(() => (sessionKnown.value ? me.value?.id : undefined)).subscribe((player) => {
    if (player !== undefined) void sendRequests();
  });
  addEventListener('online', () => void sendRequests());
}

/** Gives what is waiting a few seconds to go. Returns how many requests are left. */
export async function handInRequests(): Promise<number> {
  await Promise.race([sendRequests(), new Promise((resolve) => setTimeout(resolve, 5000))]);
  return waitingRequests.peek().length;
}

export async function forgetRequests(player: number): Promise<void> {
  await withKept(async (db) => {
    const keys = await db.getAllKeysFromIndex('requests', 'player', player);
    await Promise.all(keys.map((key) => db.delete('requests', key)));
  });
}
