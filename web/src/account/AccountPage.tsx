import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api, request } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Token } from '../api/types';
import { Preferences } from '../app/Preferences';
import { navigate } from '../app/router';
import { leave, me, type SignedIn } from '../app/session';
import { account as t } from '../i18n/texts';
import { forgetWalks } from '../live/recorder';
import { forgetRequests } from '../offline/requests';
import { Button, Card, CopyField, ErrorNotice, Field, Form, Notice, Page, saveFile, Sheet, toast } from '../ui';
import { AliasCard } from './AliasCard';
import { ColourCard } from './ColourCard';
import { NotesCard } from './NotesCard';
import { PlayCards } from './PlayCards';
import { SignOut } from './SignOut';
import { TokenList, type NewToken } from './TokenList';

function Password(): VNode {
  const change = async (value: (name: string) => string): Promise<void> => {
    await api.post('/me/password', { old: value('old'), new: value('new') });
    toast(t.passwordChanged);
  };
  return (
    <Card title={t.password}>
      <Form submit={t.changePassword} kind="plain" onSubmit={change} codes={t.problems}>
        <Field label={t.oldPassword} name="old" type="password" autocomplete="current-password" required />
        <Field label={t.newPassword} name="new" type="password" autocomplete="new-password" required />
      </Form>
    </Card>
  );
}

function ApiTokens(): VNode {
  const list = useGet<{ tokens: Token[] }>('/me/tokens');
  const [made, setMade] = useState<NewToken>();
  const tokens = list.data?.tokens.filter(({ kind }) => kind === 'api') ?? [];
  const make = async (value: (name: string) => string): Promise<void> => {
    setMade(await api.post<NewToken>('/me/tokens', { kind: 'api', label: value('label') }));
    list.reload();
  };
  return (
    <Card title={t.tokens}>
      <p class="muted small">{t.tokensHint}</p>
      <TokenList tokens={tokens} onRevoked={list.reload} />
      {made && tokens.some(({ id }) => id === made.id) && <CopyField label={t.shownOnce} value={made.token} />}
      <Form submit={t.makeToken} kind="plain" onSubmit={make} codes={t.problems}>
        <Field label={t.tokenLabel} name="label" maxLength={40} required />
      </Form>
    </Card>
  );
}

function Data({ player }: { player: SignedIn }): VNode {
  const download = useAction();
  const [deleting, setDeleting] = useState(false);
  const exportAll = async (): Promise<void> =>
    saveFile('comarca-export.zip', await (await request('GET', '/me/export')).blob());
  const erase = async (value: (name: string) => string): Promise<void> => {
    await api.delete('/me', { password: value('password') });
    try {
      await Promise.all([forgetWalks(player.id), forgetRequests(player.id)]);
    } finally {
      leave('deleted');
      navigate('/');
    }
  };
  return (
    <Card title={t.data}>
      <p class="muted small">{t.dataHint}</p>
      <div class="row">
        <Button icon={Download} busy={download.busy} onClick={() => download.run(exportAll)}>
          {t.export}
        </Button>
        <Button kind="danger" onClick={() => setDeleting(true)}>
          {t.delete}
        </Button>
      </div>
      <ErrorNotice error={download.error} />
      {deleting && (
        <Sheet title={t.delete} onClose={() => setDeleting(false)}>
          <Notice tone="warning">{t.deleteHint}</Notice>
          <Form submit={t.deleteConfirm} kind="danger" onSubmit={erase} codes={t.problems}>
            {player.has_password && (
              <Field label={t.password} name="password" type="password" autocomplete="current-password" required />
            )}
          </Form>
        </Sheet>
      )}
    </Card>
  );
}

export default function AccountPage(): VNode | null {
  const player = me.value;
  if (!player) return null;
  return (
    <Page title={t.title} lead={t.signedInAs(player.name ?? '')}>
      <ColourCard player={player} />
      <PlayCards />
      <AliasCard player={player} />
      <Card title={t.thisDevice}>
        <Preferences />
        <SignOut />
      </Card>
      {player.has_password && <Password />}
      <NotesCard />
      <ApiTokens />
      <Data player={player} />
    </Page>
  );
}
