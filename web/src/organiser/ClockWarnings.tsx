import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Clock } from '../api/types';
import { refreshServer, serverNow } from '../app/session';
import { dateAndTime, duration } from '../i18n/format';
import { organiser as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Notice } from '../ui';
import { nameOf } from '../ui/PlayerName';

function HeldClock({ clock, reload }: { clock: Clock; reload: () => void }): VNode {
  const action = useAction();
  const release = (choice: 'run' | 'skip'): void =>
    action.run(() => api.post('/admin/clock', { action: choice }).then(reload).then(refreshServer));
  return (
    <Card title={t.held}>
      <p>{t.heldHint(duration(clock.gap_hours * 3600), dateAndTime(serverNow()))}</p>
      <div class="row">
        <Button kind="primary" busy={action.busy} onClick={() => release('skip')}>
          {t.skip}
        </Button>
        <Button busy={action.busy} onClick={() => release('run')}>
          {t.run}
        </Button>
      </div>
      <ErrorNotice error={action.error} />
    </Card>
  );
}

/** Whatever keeps walks from being scored. Draws nothing while all is well. */
export function ClockWarnings(): VNode | null {
  const { data: clock, reload } = useGet<Clock>('/admin/clock', 30);
  if (!clock) return null;
  return (
    <>
      {clock.held && <HeldClock clock={clock} reload={reload} />}
      {clock.failure && (
        <Notice tone="error">
          <p>{t.ticksFail}</p>
          <p class="fault">{clock.failure}</p>
        </Notice>
      )}
      {clock.last_tick_in_future && (
        <Notice tone="error">{t.tickInFuture(dateAndTime(clock.last_tick ?? 0), dateAndTime(serverNow()))}</Notice>
      )}
      {clock.ahead_of_database && <Notice tone="warning">{t.aheadOfDatabase}</Notice>}
      {clock.set_aside.length > 0 && (
        <Notice tone="warning">
          <p>{t.setAside}</p>
          {clock.set_aside.map(({ player, source, fault }) => (
            <p key={`${player.id} ${source}`} class="fault">
              <bdi>{nameOf(player)}</bdi>, <bdi>{source}</bdi>: {fault}
            </p>
          ))}
        </Notice>
      )}
    </>
  );
}
