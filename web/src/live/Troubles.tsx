import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../api/client';
import { explain } from '../api/explain';
import { useAction } from '../api/hooks';
import { rules, serverNow } from '../app/session';
import { timeOfDay } from '../i18n/format';
import { live as t } from '../i18n/texts';
import { Button, Notice, Sheet } from '../ui';
import { screenMaySleep, wakeLockIsIdle } from './device';
import { listen, logbook, wakeUp } from './recorder';
import { lastRefusal } from './sender';
import { gps, needsTap, position, recording, sending, setAside, unsent, walking } from './state';

function SetAside(): VNode | null {
  const action = useAction();
  const [asking, setAsking] = useState(false);
  const [book, refusal] = [logbook.value, lastRefusal.value];
  if (!book || setAside.value === 0) return null;
  return (
    <Notice tone="error">
      <p>
        {t.setAside(setAside.value)} {refusal && explain(new Problem(refusal.status, refusal.code, refusal.message))}
      </p>
      <div class="row">
        <Button size="small" busy={action.busy} onClick={() => action.run(() => book.sendAgain())}>
          {t.sendAgain}
        </Button>
        <Button size="small" onClick={() => setAsking(true)}>
          {t.discard}
        </Button>
      </div>
      {asking && (
        <Sheet title={t.discardTitle} onClose={() => setAsking(false)}>
          <p>{t.discardHint}</p>
          <Button kind="danger" onClick={() => action.run(() => book.discardAside().then(() => setAsking(false)))}>
            {t.discardConfirm}
          </Button>
        </Sheet>
      )}
    </Notice>
  );
}

export function SendingTrouble(): VNode {
  const waiting = unsent.value ?? 0;
  // Once the walk has stopped, one of the entries is its end.
  const fixes = walking.value ? waiting : waiting - 1;
  return (
    <>
      {sending.value === 'offline' && fixes > 0 && <Notice>{t.offline(fixes)}</Notice>}
      {sending.value === 'quota' && <Notice tone="warning">{t.overQuota(fixes)}</Notice>}
      {sending.value === 'clock' && <Notice tone="error">{t.clockAhead}</Notice>}
      {sending.value === 'storage' && <Notice tone="error">{t.noStorage}</Notice>}
      <SetAside />
    </>
  );
}

export function IdleWakeLock(): VNode | null {
  return wakeLockIsIdle(navigator) ? <Notice tone="warning">{t.idleWakeLock}</Notice> : null;
}

/** Whatever keeps the walk from counting just now, in plain words. */
export function Troubles(): VNode {
  const live = recording.value?.live;
  const accuracy = Math.round(position.value?.accuracy ?? 0);
  const resumesAt = live?.state === 'interrupted' ? live.resumes_at : null;
  return (
    <>
      {gps.value === 'denied' && (
        <Notice tone="error">
          <p>{t.denied}</p>
          <Button size="small" onClick={listen}>
            {t.askAgain}
          </Button>
        </Notice>
      )}
      {gps.value === 'searching' && <Notice>{t.searching}</Notice>}
      {gps.value === 'fine' && accuracy > rules().max_accuracy_m && (
        <Notice tone="warning">{t.inaccurate(accuracy, rules().max_accuracy_m)}</Notice>
      )}
      {resumesAt && (
        <Notice tone="warning">
          {resumesAt > (position.value?.t ?? serverNow()) ? t.interrupted(timeOfDay(resumesAt)) : t.walkOn}
        </Notice>
      )}
      <SendingTrouble />
      <IdleWakeLock />
      {needsTap.value ? (
        <Button onClick={wakeUp}>{t.resume}</Button>
      ) : (
        screenMaySleep.value && <p class="muted small">{t.maySleep}</p>
      )}
    </>
  );
}
