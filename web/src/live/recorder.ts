import { computed } from '@preact/signals';
import { api } from '../api/client';
import type { Fix, LatLng, Live } from '../api/types';
import { navigate } from '../app/router';
import { me, rules, serverInfo, serverNow, sessionKnown } from '../app/session';
import { live as t } from '../i18n/texts';
import { superviseAlarms } from './alarms';
import { allowSleep, keepAwake, prepareVoices, speak, stopWatching, wakeLockIsIdle, watchPosition } from './device';
import { Logbook } from './logbook';
import { Outbox } from './outbox';
import { playScript, stopScript } from './script';
import {
  deviceName,
  gps,
  inPocket,
  lines,
  needsTap,
  position,
  recording,
  sending,
  trail,
  update,
  walking,
} from './state';
import { forgetTroubles, say } from './voice';

/** Phones report about once a second; at a run this still gives several fixes to a step. */
const secondsBetweenFixes = 3;

const playerId = computed(() => (sessionKnown.value ? me.value?.id : undefined));
export const logbook = computed(() => (playerId.value === undefined ? null : new Logbook(playerId.value)));

const now = (): number => Date.now() / 1000;
const isAccurate = (fix: Fix): boolean => (fix.accuracy ?? 0) <= rules().max_accuracy_m;

function onFix(fix: Fix): void {
  stopForgottenWalk();
  const [walk, book] = [recording.peek(), logbook.peek()];
  if (!walk?.active || !book) return;
  const isFirst = !position.peek();
  position.value = fix;
  gps.value = 'fine';
  if (isFirst) void book.scout.look();
  if (Math.abs(fix.t - walk.newestFix) < secondsBetweenFixes) return;
  update({ firstFix: Math.min(walk.firstFix ?? fix.t, fix.t), newestFix: fix.t, touched: now() });
  if (isAccurate(fix)) trail.value = [...trail.peek(), [fix.lat, fix.lng]];
  void book.record(fix);
}

/** Guests move the demo's clock on, and a real walk there must not be dated before what has scored. */
function onGpsFix(fix: Fix): void {
  const lead = serverNow() - now();
  const isBehind = serverInfo().demo && lead > 60 && Math.abs(fix.t - now()) < 60;
  onFix(isBehind ? { ...fix, t: fix.t + Math.floor(lead) } : fix);
}

/** An error of the watch never ends the walk: positions usually come back by themselves. */
export function listen(): void {
  void keepAwake();
  if (recording.peek()?.script) playScript(onFix, stopWalk);
  else watchPosition(onGpsFix, (why) => (gps.value = why));
}

/** Must be called inside a tap, which is what lets the page speak and keep the screen on. */
export function startWalk({ simulated = false } = {}): void {
  const book = logbook.peek();
  if (!book || walking.peek()) return;
  deviceName.value ||= Math.random().toString(36).slice(2, 8);
  void forgetTroubles();
  trail.value = [];
  lines.value = [];
  gps.value = 'searching';
  needsTap.value = false;
  inPocket.value = false;
  if (sending.peek() !== 'quota') sending.value = null;
  const script = simulated ? [] : undefined;
  const { player } = book;
  recording.value = { player, active: true, touched: now(), newestFix: 0, journaled: true, script, live: null };
  say(t.say.started);
  if (wakeLockIsIdle(navigator)) say(t.say.screenSleeps);
  listen();
  void book.refresh();
}

/** Must be called inside a tap. */
export function wakeUp(): void {
  needsTap.value = false;
  speak(t.say.resumed);
  listen();
}

function release(): void {
  stopWatching();
  stopScript();
  allowSleep();
  position.value = null;
}

export function stopWalk(): void {
  if (!walking.peek()) return;
  release();
  inPocket.value = false;
  void logbook.peek()?.record(null);
  update({ active: false, script: undefined });
}

/** Opening the app the next day must not start following the player. */
function stopForgottenWalk(): void {
  const walk = recording.peek();
  if (walk?.active && now() - walk.touched > rules().idle_minutes * 60) stopWalk();
}

async function trailSoFar({ journal, outbox }: Logbook): Promise<LatLng[]> {
  const pointsOf = (fixes: Fix[]): LatLng[] => fixes.filter(isAccurate).map(({ lat, lng }) => [lat, lng]);
  if (recording.peek()?.journaled) {
    const { notes } = await journal.read(await journal.lastStop());
    return pointsOf(notes.flatMap(({ fix }) => fix ?? []));
  }
  const path = `/live?trail=1&source=${deviceName.peek()}`;
  const live = await api.get<Live>(path, AbortSignal.timeout(10_000)).catch(() => null);
  return [...(live?.trail ?? []), ...pointsOf((await outbox.peek(100_000)).fixes)];
}

async function resume(book: Logbook): Promise<void> {
  if (recording.peek()?.player !== book.player) recording.value = null;
  stopForgottenWalk();
  if (walking.peek()) {
    needsTap.value = true;
    // An installed app that the phone has closed opens on its first page.
    if (inPocket.peek()) navigate('/walk', { replace: true });
    listen();
    trailSoFar(book).then(
      (points) => (trail.value = [...points, ...trail.peek()]),
      () => undefined,
    );
  }
  await book.refresh();
  await book.sender.flush();
  await book.scout.lookIfDue();
}

/** Carries a walk on, and sends what is waiting, whichever page is open. */
export function superviseWalks(): void {
  prepareVoices();
  superviseAlarms();
  logbook.subscribe((book) => {
    release();
    trail.value = [];
    if (book) void resume(book);
    else if (sessionKnown.peek() && walking.peek()) say(t.say.signedOut);
  });
  // Another tab may stop the walk.
  walking.subscribe((active) => {
    if (!active) release();
  });
  const catchUp = (): void => {
    const book = logbook.peek();
    void book?.sender.flush().then(() => book.scout.lookIfDue());
  };
  addEventListener('online', catchUp);
  addEventListener('offline', () => {
    if (sending.peek() !== 'quota') sending.value = 'offline';
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || !logbook.peek()) return;
    stopForgottenWalk();
    if (walking.peek()) listen();
    catchUp();
  });
}

/** Ends a walk under way, and gives what is waiting a few seconds to go. Returns how many entries are left. */
export async function handInWalks(): Promise<number> {
  const book = logbook.peek();
  if (!book) return 0;
  stopWalk();
  await book.refresh();
  void book.sender.flush();
  // Where the browser refuses storage, nothing can be waiting.
  const sizeOf = (outbox: Outbox): Promise<number> => outbox.size().catch(() => 0);
  for (let tries = 0; tries < 25 && (await sizeOf(book.outbox)) > 0; tries += 1) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return (await sizeOf(book.outbox)) + (await sizeOf(book.aside));
}

/** Removes the player's unsent fixes from this device. The rest goes with their session. */
export async function forgetWalks(player: number): Promise<void> {
  recording.value = null;
  await Promise.all([new Outbox(player).clear(), Outbox.asideFor(player).clear()]);
}
