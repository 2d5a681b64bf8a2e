import { LogOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import { navigate } from '../app/router';
import { leave } from '../app/session';
import { account as t } from '../i18n/texts';
import { handInWalks } from '../live/recorder';
import { walking } from '../live/state';
import { handInRequests } from '../offline/requests';
import { Button, ErrorNotice, Notice } from '../ui';
import { filesWaiting } from '../walks/uploads';

async function signOut(): Promise<void> {
  const unsent = await Promise.all([handInWalks(), handInRequests()]);
  await api.delete('/session');
  leave(unsent.some((left) => left > 0) ? 'unsent' : undefined);
  navigate('/');
}

export function SignOut(): VNode {
  const action = useAction();
  return (
    <>
      {walking.value && <Notice tone="warning">{t.endsWalk}</Notice>}
      {filesWaiting.value > 0 && <Notice tone="warning">{t.dropsFiles(filesWaiting.value)}</Notice>}
      <Button icon={LogOut} busy={action.busy} onClick={() => action.run(signOut)}>
        {t.signOut}
      </Button>
      <ErrorNotice error={action.error} codes={t.signOutProblems} />
    </>
  );
}
