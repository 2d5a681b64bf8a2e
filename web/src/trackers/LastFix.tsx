import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Territory, TrackerReport, TrackerSource, Verdict } from '../api/types';
import { rules, serverInfo } from '../app/session';
import { dateAndTime, timeOfDay } from '../i18n/format';
import { reword } from '../i18n/reword';
import { trackers as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Loading, Notice, toast } from '../ui';
import type { Tone } from '../ui/feedback';
import { sourceName } from '../walks/StatusBadge';
import { appOf, apps, type AppId } from './apps';

function toneOf(verdict: Verdict): Tone {
  if (verdict === 'resting') return 'info';
  return verdict === 'counted' || verdict === 'too_near' ? 'good' : 'warning';
}

function OpenWalk({ source, endsAt, onEnded }: { source: string; endsAt: number; onEnded: () => void }): VNode {
  const slot = useGet<Territory>('/me/territory', 60).data?.next_slot;
  const action = useAction();
  const end = async (): Promise<void> => {
    await api.post(`/me/trackers/${encodeURIComponent(source)}/stop`);
    toast(t.ended);
    onEnded();
  };
  return (
    <>
      <p>
        {t.endsAt(dateAndTime(endsAt))} {slot && slot <= endsAt && <strong>{t.missesSlot(timeOfDay(slot))}</strong>}
      </p>
      <ErrorNotice error={action.error} />
      <Button busy={action.busy} onClick={() => action.run(end)}>
        {t.end}
      </Button>
    </>
  );
}

function Status({ status, reload }: { status: TrackerSource; reload: () => void }): VNode {
  const { source, received, verdict, detail, ends_at: endsAt } = status;
  const app = appOf(status);
  return (
    <div class="stack">
      <Notice tone={toneOf(verdict)}>
        <strong>{`${app ? apps[app].name : sourceName(source)} · ${dateAndTime(received)}`}</strong>
        <p>
          {t.verdicts(rules())[verdict]} <small>{detail && reword('readers', detail)}</small>
        </p>
      </Notice>
      {endsAt !== null && <OpenWalk source={source} endsAt={endsAt} onEnded={reload} />}
    </div>
  );
}

/** What came of the latest message of one tracker app, or of each. */
export function LastFix({ app }: { app?: AppId }): VNode {
  const report = useGet<TrackerReport>('/me/trackers', 5);
  const wanted = (status: TrackerSource): boolean => (app ? appOf(status) === app : !status.source.startsWith('app'));
  return (
    <Card title={t.lastFix}>
      <Loading of={report}>
        {({ sources }) =>
          sources.some(wanted) ? (
            sources
              .filter(wanted)
              .map((status) => <Status key={status.source} status={status} reload={report.reload} />)
          ) : (
            <p class="muted">
              {sources.some(({ source }) => app && source === apps[app].protocol) ? t.notThisApp : t.nothingYet}
            </p>
          )
        }
      </Loading>
      <p class="muted small">{t.strays(serverInfo().limits.max_age_days)}</p>
    </Card>
  );
}
