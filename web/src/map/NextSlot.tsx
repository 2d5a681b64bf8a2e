import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { refreshServer, serverInfo, serverNow } from '../app/session';
import { duration, timeOfDay } from '../i18n/format';
import { map as t } from '../i18n/texts';

/** When pending walks will be scored, on the device's own clock. While the clock is held, nobody knows. */
export function NextSlot({ at }: { at: number | null | undefined }): VNode | null {
  useEffect(() => void refreshServer().catch(() => undefined), [at]);
  if (serverInfo().clock_held) return <p class="small paused">{t.clockHeld}</p>;
  // An answer that was kept may name a slot that has passed.
  if (!at || at < serverNow() - 120) return null;
  return <p class="muted small">{t.nextSlot(timeOfDay(at), duration(Math.max(60, at - serverNow())))}</p>;
}
