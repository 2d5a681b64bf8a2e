import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { Me } from '../api/types';
import { enter, type SignedIn } from '../app/session';
import { account as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Field, Form, Notice } from '../ui';

async function setAlias(alias: string | null): Promise<void> {
  enter(await api.put<Me>('/me/alias', { alias }));
}

export function AliasCard({ player }: { player: SignedIn }): VNode {
  const action = useAction();
  return (
    <Card title={t.alias}>
      {player.alias ? (
        <>
          <Notice tone="good">{t.seenAs(player.alias)}</Notice>
          <Button busy={action.busy} onClick={() => action.run(() => setAlias(null))}>
            {t.stopHiding}
          </Button>
          <ErrorNotice error={action.error} />
        </>
      ) : (
        <>
          <p class="muted small">{t.aliasHint}</p>
          <Form submit={t.hide} kind="plain" onSubmit={(value) => setAlias(value('alias'))}>
            <Field label={t.aliasField} name="alias" autocomplete="off" maxLength={40} required />
          </Form>
        </>
      )}
    </Card>
  );
}
