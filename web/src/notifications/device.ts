import { computed, effect, untracked } from '@preact/signals';
import { api, csrfToken, Problem } from '../api/client';
import type { Push, PushChange } from '../api/types';
import { navigate } from '../app/router';
import { me, serverNow } from '../app/session';
import { stored } from '../app/stored';
import { wantedLanguage } from '../i18n';
import { deviceClock } from './clock';

/** This browser as the server knows it, while the player has notifications on here. */
export const thisDevice = stored<{ id: number; endpoint: string } | null>('push.device', null, { acrossTabs: true });

export const usualQuietHours = { from: 22 * 60, until: 8 * 60 };

/** An iPad calls itself a Mac. */
const isIos = (): boolean => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export type Obstacle = 'insecure' | 'home_screen' | 'unsupported' | 'blocked';

/** What keeps this browser from being sent messages, if anything does. */
export function obstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if (!canPush()) return isIos() ? 'home_screen' : 'unsupported';
  return Notification.permission === 'denied' ? 'blocked' : null;
}

/** Such as "Firefox · Android", to tell a player's devices apart. */
function deviceLabel(): string {
  const named = (names: string[]): string | undefined => names.find((name) => navigator.userAgent.includes(name));
  const browser = named(['Firefox', 'Edg', 'Samsung', 'Chrome', 'Safari'])?.replace('Edg', 'Edge');
  const system = named(['iPhone', 'iPad', 'Android', 'Windows', 'Mac', 'Linux']);
  return [browser, system].filter(Boolean).join(' · ');
}

async function browserSubscription(): Promise<PushSubscription | null> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription() ?? null;
}

async function subscribe(publicKey: string): Promise<PushSubscription> {
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    return await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  } catch {
    throw new Problem(0, 'no_subscription', 'The browser could not reach its push service.');
  }
}

async function register(publicKey: string, renewal: boolean): Promise<void> {
  const subscription = await subscribe(publicKey);
  const body = { ...subscription.toJSON(), label: deviceLabel(), language: wantedLanguage.peek(), renewal };
  const { id } = await api.post<{ id: number }>('/me/push', body);
  thisDevice.value = { id, endpoint: subscription.endpoint };
}

export function changeSettings(change: PushChange): Promise<Push> {
  return api.patch<Push>('/me/push', change);
}

/** Call it straight from a tap, or Safari asks nobody. */
export async function turnOn(push: Push): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Problem(0, 'not_allowed', 'Not allowed.');
  // One that is left over may be tied to another world's key.
  await (await browserSubscription())?.unsubscribe();
  const isFirstTime = push.clock === null;
  await register(push.public_key, !isFirstTime);
  await changeSettings({ clock: deviceClock(serverNow()), ...(isFirstTime && { quiet: usualQuietHours }) });
}

async function forgetThisDevice(): Promise<void> {
  thisDevice.value = null;
  await (await browserSubscription())?.unsubscribe();
}

export async function removeDevice(id: number): Promise<void> {
  await api.delete(`/me/push/${id}`);
  if (id === thisDevice.peek()?.id) await forgetThisDevice();
}

/** Brings the browser and the server into step: either may have dropped the subscription, and the player may have moved. */
async function reconcile(): Promise<void> {
  const known = thisDevice.peek();
  if (!known) return;
  const push = await api.get<Push>('/me/push');
  const isListed = push.devices.some(({ id }) => id === known.id);
  if (Notification.permission !== 'granted') return isListed ? removeDevice(known.id) : forgetThisDevice();
  if ((await browserSubscription())?.endpoint !== known.endpoint) {
    await register(push.public_key, true);
    if (isListed && thisDevice.peek()?.id !== known.id) await api.delete(`/me/push/${known.id}`);
  } else if (!isListed) {
    return forgetThisDevice();
  }
  const clock = deviceClock(serverNow());
  if (push.language !== wantedLanguage.peek() || JSON.stringify(push.clock) !== JSON.stringify(clock)) {
    await changeSettings({ language: wantedLanguage.peek(), clock });
  }
}

export function superviseNotifications(): void {
  if (!canPush()) return;
  navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<{ open?: string } | null>) => {
    if (data?.open) navigate(data.open);
  });
  // The last player's subscription ended with their session.
  if (!me.peek() || !thisDevice.peek()) forgetThisDevice().catch(console.warn);
  const spoken = computed(() => (csrfToken.value ? wantedLanguage.value : null));
  effect(() => {
    // A failure is made up for when the app is next opened.
    if (spoken.value) untracked(reconcile).catch(console.warn);
  });
}
