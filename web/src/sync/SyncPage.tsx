import { RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FirstWalkNotice } from '../account/FirstWalkNotice';
import { api, apiUrl } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Sync, SyncLink } from '../api/types';
import { serverInfo } from '../app/session';
import { dateAndTime } from '../i18n/format';
import { sync as t } from '../i18n/texts';
import { Button, Card, CopyField, ErrorNotice, Field, Form, Loading, Notice, Page, toast } from '../ui';
import type { Tone } from '../ui/feedback';

const tones: Record<SyncLink['outcome'], Tone> = {
  unchecked: 'info',
  ok: 'good',
  incomplete: 'warning',
  limited: 'warning',
  unavailable: 'warning',
  garbled: 'warning',
  revoked: 'error',
  key_lost: 'error',
};

function Steps({ of }: { of: readonly string[] }): VNode {
  return (
    <ol class="steps">
      {of.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}

function KeyForm({ reload }: { reload: () => void }): VNode {
  const link = (key: string): Promise<void> => api.put('/me/sync', { service: 'intervals', key }).then(reload);
  return (
    <Card title={t.setUp}>
      <Steps of={t.steps} />
      <a href="https://intervals.icu/settings" target="_blank" rel="noreferrer">
        {t.openSettings}
      </a>
      <Notice tone="warning">{t.wholeAccount}</Notice>
      <Form submit={t.link} onSubmit={(value) => link(value('key'))} codes={t.problems}>
        <Field label={t.key} name="key" autocomplete="off" autocapitalize="off" spellcheck={false} required />
      </Form>
      <p class="muted small">{t.whatIsRead(serverInfo().limits.max_age_days)}</p>
    </Card>
  );
}

function Status({ link, reload }: { link: SyncLink; reload: () => void }): VNode {
  const action = useAction();
  const unlink = async (): Promise<void> => {
    await api.delete('/me/sync');
    toast(t.unlinked);
    reload();
  };
  return (
    <Card title="intervals.icu">
      <div role="status">
        <Notice tone={tones[link.outcome]}>
          {link.last_check !== null && <strong>{t.lastCheck(dateAndTime(link.last_check))}</strong>}
          <p>
            {link.outcome === 'ok' || link.walks > 0 ? `${t.brought(link.walks)} ` : ''}
            {link.outcome !== 'ok' && t.outcomes[link.outcome]}
          </p>
        </Notice>
      </div>
      {link.from_strava > 0 && <Notice tone="warning">{t.fromStrava(link.from_strava)}</Notice>}
      {link.next_check !== null && (
        <p class="muted small">{link.checking ? t.checking : t.nextCheck(dateAndTime(link.next_check))}</p>
      )}
      <div class="row">
        {link.next_check !== null && link.outcome !== 'limited' && (
          <Button
            icon={RefreshCw}
            busy={link.checking}
            disabled={action.busy}
            onClick={() => action.run(() => api.post('/me/sync/check').then(reload))}
          >
            {t.checkNow}
          </Button>
        )}
        <Button kind="danger" disabled={action.busy} onClick={() => action.run(unlink)}>
          {t.unlink}
        </Button>
      </div>
      <ErrorNotice error={action.error} />
    </Card>
  );
}

function Activities({ activities }: Pick<SyncLink, 'activities'>): VNode | null {
  if (activities.length === 0) return null;
  return (
    <Card title={t.activities}>
      <ul class="list">
        {activities.map(({ id, start, outcome, next_try: nextTry }) => (
          <li key={id}>
            <strong>{dateAndTime(start)}</strong>
            <p class="muted small">
              {t.activityOutcomes[outcome]} {nextTry !== null && t.nextTry(dateAndTime(nextTry))}
            </p>
          </li>
        ))}
      </ul>
      <a href="#/walks">{t.toWalks}</a>
    </Card>
  );
}

function Link({ sync: { available, link }, reload }: { sync: Sync; reload: () => void }): VNode {
  return (
    <>
      {!available && <Notice>{t.problems.sync_off}</Notice>}
      {link && <Status link={link} reload={reload} />}
      {available && !link?.next_check && <KeyForm reload={reload} />}
      {link && <Activities activities={link.activities} />}
    </>
  );
}

export default function SyncPage(): VNode {
  const [isChecking, setChecking] = useState(false);
  const loaded = useGet<Sync>('/me/sync', isChecking ? 1 : 30);
  useEffect(() => setChecking(loaded.data?.link?.checking ?? false), [loaded.data]);
  return (
    <Page title={t.title} lead={t.lead}>
      <FirstWalkNotice />
      <Loading of={loaded}>{(sync) => <Link sync={sync} reload={loaded.reload} />}</Loading>
      <Card title={t.sharing}>
        <p>{t.android}</p>
        <details>
          <summary>{t.shortcut}</summary>
          <div class="stack">
            <Steps of={t.shortcutSteps} />
            <CopyField label={t.address} value={apiUrl('/uploads')} />
          </div>
        </details>
      </Card>
    </Page>
  );
}
