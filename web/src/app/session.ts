import { signal } from '@preact/signals';
import { api, csrfToken, Problem, renewTokenWith } from '../api/client';
import type { Me, Rules, ServerInfo } from '../api/types';
import { dropCopies } from '../offline/database';
import { dropSharedFiles } from '../share/files';
import { leaveFarewell, type Farewell } from './farewell';
import { forgetPlayersValues, onStoredElsewhere, readStored, sealStorage, stored } from './stored';

export type SignedIn = Omit<Me, 'csrf'>;

/** `skew` is how far the server's clock is ahead of the device's. */
type KnownServer = ServerInfo & { skew?: number };

/** Both are remembered, so that the app opens, and a walk goes on, with no signal. */
export const server = stored<KnownServer | null>('server', null);
export const me = stored<SignedIn | null>('me', null);

/** False until the server has answered once, or failed to, and again while the page starts afresh. */
export const sessionKnown = signal(false);
export const sessionError = signal<unknown>(undefined);

export function serverNow(): number {
  return Date.now() / 1000 + (server.peek()?.skew ?? 0);
}

/** For pages, which are drawn only once the server is known. */
export function serverInfo(): ServerInfo {
  if (!server.value) throw new Error('The server has not described itself yet.');
  return server.value;
}

export function rules(): Rules {
  return serverInfo().rules;
}

let leaving = false;

const storedPlayer = (): number | undefined => readStored<SignedIn | null>('me', null)?.id;

/** A walker is told aloud that recording has stopped, and a reload would cut that short. */
function reloadWhenQuiet(patienceMs = 6000): void {
  const speaking = 'speechSynthesis' in window && speechSynthesis.speaking;
  if (speaking && patienceMs > 0) setTimeout(() => reloadWhenQuiet(patienceMs - 250), 250);
  else location.reload();
}

/**
 * Ends the player's time on this page. What they stored is removed and the page is loaded afresh, so no signal, cache,
 * queue or request of theirs is left for the next person. Only what is unsent stays, and it is theirs alone.
 */
export function leave(farewell?: Farewell): void {
  const player = me.peek();
  if (!player || leaving) return;
  leaving = true;
  sealStorage();
  // Another tab may have let the next player in already, and what is stored is then theirs.
  if (storedPlayer() === player.id) forgetPlayersValues();
  void dropSharedFiles();
  if (farewell) leaveFarewell(farewell);
  csrfToken.value = null;
  me.value = null;
  sessionKnown.value = false;
  // The caller may still choose the page to start on.
  void dropCopies({ except: storedPlayer() }).then(() => setTimeout(() => reloadWhenQuiet()));
}

export function enter({ csrf, ...player }: Me): void {
  if (me.peek()?.id !== player.id) leave();
  if (leaving) return;
  csrfToken.value = csrf;
  sessionError.value = undefined;
  me.value = player;
}

let firstBaseMap: string | undefined;

/** The page's Content-Security-Policy admits only the base map of when it was loaded. */
export function baseMapHasChanged(): boolean {
  return firstBaseMap !== undefined && firstBaseMap !== JSON.stringify(serverInfo().base_map);
}

export async function refreshServer(): Promise<void> {
  const info = await api.get<ServerInfo>('/server', AbortSignal.timeout(15_000));
  firstBaseMap ??= JSON.stringify(info.base_map);
  server.value = { ...info, skew: info.now - Date.now() / 1000 };
}

let retry: ReturnType<typeof setTimeout> | undefined;

export async function refreshSession(): Promise<void> {
  try {
    await refreshServer();
    enter(await api.get<Me>('/me', AbortSignal.timeout(15_000)));
  } catch (error) {
    const code = error instanceof Problem ? error.code : 'unknown';
    if (code === 'suspended') leave();
    sessionError.value = code === 'unauthenticated' ? undefined : error;
    clearTimeout(retry);
    if (code !== 'unauthenticated' && code !== 'suspended') retry = setTimeout(() => void refreshSession(), 5000);
  }
  sessionKnown.value = !leaving;
}

/** Asks for the session afresh. Returns whether it is still that of the page's player. */
async function confirmPlayer(): Promise<boolean> {
  const player = me.peek()?.id;
  if (player === undefined) return false;
  await refreshSession();
  return me.peek()?.id === player && sessionError.peek() === undefined;
}

/** Calls `refresh` every minute while the page can be seen, and whenever it comes back into view. */
export function keepFresh(refresh: () => Promise<unknown>): void {
  const refreshIfVisible = (): void => {
    // A failure leaves what is known, until the next time.
    if (!document.hidden) refresh().catch(() => undefined);
  };
  setInterval(refreshIfVisible, 60_000);
  document.addEventListener('visibilitychange', refreshIfVisible);
}

export function startSession(): void {
  // A page that was closed in the middle of a sign-out may have left some.
  void dropCopies({ except: storedPlayer() });
  csrfToken.subscribe((token) => {
    if (token === null) leave('ended');
  });
  renewTokenWith(confirmPlayer);
  // Tabs share one session.
  onStoredElsewhere('me', () => {
    if (storedPlayer() === me.peek()?.id) return;
    if (me.peek()) leave();
    else void refreshSession();
  });
  addEventListener('online', () => void refreshSession());
  // The club's name and rules, its clock, and the player's own name and colour can all change while the app is open.
  keepFresh(() => (me.peek() ? refreshSession() : refreshServer()));
  // With one bar of signal an answer can take long; what is remembered will do meanwhile.
  setTimeout(() => {
    if (me.value) sessionKnown.value = true;
  }, 2000);
  void refreshSession();
}
