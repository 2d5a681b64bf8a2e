import { signal } from '@preact/signals';
import type { Fix } from '../api/types';
import { stored } from '../app/stored';
import { locale } from '../i18n/locale';
import { pickVoice } from '../i18n/voices';

export const muted = stored('muted', false);

/** On iOS, speech stays silent unless the page's first utterance is made inside a tap. */
export function speak(text: string): void {
  if (muted.peek() || !('speechSynthesis' in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  const voices = speechSynthesis.getVoices();
  const voice = pickVoice(voices, locale.peek());
  utterance.lang = voice?.lang.replace('_', '-') ?? locale.peek();
  // Given the tag alone, a phone takes the voice that its owner chose. Apple's lists begin with novelty voices.
  if (voice && voices.some(({ localService }) => !localService)) utterance.voice = voice;
  speechSynthesis.speak(utterance);
}

/** Some browsers list their voices only a while after they are first asked. */
export function prepareVoices(): void {
  if ('speechSynthesis' in window) speechSynthesis.getVoices();
}

export function hush(): void {
  if ('speechSynthesis' in window) speechSynthesis.cancel();
}

/** Before iOS 18.4, an app on the Home Screen is granted the wake lock, and the screen goes off all the same. */
export function wakeLockIsIdle({ userAgent, standalone }: { userAgent: string; standalone?: boolean }): boolean {
  const [, major = 0, minor = 0] = /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? / OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return standalone === true && /iPhone|iPad|iPod/.test(userAgent) && Number(major) * 100 + Number(minor) < 1804;
}

export const screenMaySleep = signal(false);
let lock: WakeLockSentinel | undefined;

/** The browser lets go of the lock whenever the page is hidden, so this is called on each return. */
export async function keepAwake(): Promise<void> {
  try {
    if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
    screenMaySleep.value = false;
  } catch {
    screenMaySleep.value = true;
  }
}

export function allowSleep(): void {
  void lock?.release();
}

let watch: number | undefined;

export function stopWatching(): void {
  if (watch !== undefined) navigator.geolocation.clearWatch(watch);
  watch = undefined;
}

/** Starts the position watch afresh: one that lived through a hidden page may never fire again. */
export function watchPosition(onFix: (fix: Fix) => void, onError: (why: 'denied' | 'searching') => void): void {
  stopWatching();
  watch = navigator.geolocation.watchPosition(
    ({ timestamp, coords }) =>
      onFix({ t: timestamp / 1000, lat: coords.latitude, lng: coords.longitude, accuracy: coords.accuracy }),
    (error) => onError(error.code === error.PERMISSION_DENIED ? 'denied' : 'searching'),
    { enableHighAccuracy: true, maximumAge: 0, timeout: 30_000 },
  );
}
