import { Smartphone } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TokenList, type NewToken } from '../account/TokenList';
import { FirstWalkNotice } from '../account/FirstWalkNotice';
import { api, apiUrl } from '../api/client';
import { useGet } from '../api/hooks';
import type { Token } from '../api/types';
import type { PageProps } from '../app/router';
import { trackers as t } from '../i18n/texts';
import { Card, CopyField, Form, Notice, Page } from '../ui';
import { QrCode } from '../ui/QrCode';
import { addressFor, apps, reportMetres, reportSeconds, type AppId } from './apps';
import { LastFix } from './LastFix';

function SetUp({ id, token }: { id: AppId; token: string }): VNode {
  const routes = apiUrl('/trackers');
  const link = apps[id].link(routes, token);
  return (
    <>
      <a class="button primary" href={link}>
        {t.open(apps[id].name)}
      </a>
      <p class="muted small">{t.scan}</p>
      <QrCode text={link} label={t.qr} />
      <CopyField label={t.address} value={addressFor(id, routes, token)} />
      <p class="muted small">{t.byHand(reportMetres, reportSeconds)}</p>
      <Notice>{t.secret}</Notice>
    </>
  );
}

function Tokens({ id }: { id?: AppId }): VNode {
  const list = useGet<{ tokens: Token[] }>('/me/tokens', 20);
  const [made, setMade] = useState<NewToken>();
  const [hasRevoked, setHasRevoked] = useState(false);
  const tokens = (list.data?.tokens ?? []).filter(
    ({ kind, label }) => kind === 'tracker' && (!id || label === apps[id].name),
  );
  const make = async (label: string): Promise<void> => {
    setMade(await api.post<NewToken>('/me/tokens', { kind: 'tracker', label }));
    list.reload();
  };
  const revoked = (token: number): void => {
    setHasRevoked(true);
    if (token === made?.id) setMade(undefined);
    list.reload();
  };
  return (
    <>
      {id && (
        <Card title={t.setUp}>
          <ol class="steps">
            {[t.install(apps[id].name), ...t.steps[id]].map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          {location.protocol !== 'https:' && <Notice tone="warning">{t.insecure}</Notice>}
          {made ? <SetUp id={id} token={made.token} /> : <Form submit={t.make} onSubmit={() => make(apps[id].name)} />}
        </Card>
      )}
      <LastFix app={id} />
      {(tokens.length > 0 || hasRevoked) && (
        <Card title={t.links}>
          <p class="muted small">{t.linksHint}</p>
          <TokenList tokens={tokens} onRevoked={revoked} />
        </Card>
      )}
    </>
  );
}

export default function TrackersPage({ params }: PageProps): VNode {
  const id = (Object.keys(apps) as AppId[]).find((known) => known === params.app);
  if (id) {
    return (
      <Page title={apps[id].name} lead={apps[id].platforms} back="/trackers">
        <Tokens key={id} id={id} />
      </Page>
    );
  }
  return (
    <Page title={t.title} lead={t.lead}>
      <FirstWalkNotice />
      <div class="menu">
        {Object.entries(apps).map(([key, { name, platforms }]) => (
          <a key={key} href={`#/trackers/${key}`}>
            <Smartphone aria-hidden="true" /> {name} <span class="muted small">{platforms}</span>
          </a>
        ))}
      </div>
      <Tokens />
    </Page>
  );
}
