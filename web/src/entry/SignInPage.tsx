import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { Me } from '../api/types';
import { address, navigate } from '../app/router';
import { enter, serverInfo, sessionError } from '../app/session';
import { entry as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Field, Form } from '../ui';
import { Welcome } from './Welcome';

/** Stays on the page that asked for a sign-in, if one did. */
async function signIn(path: string, body?: object): Promise<void> {
  enter(await api.post<Me>(path, body));
  if (address.value.path === '/sign-in') navigate('/', { replace: true });
}

export default function SignInPage(): VNode {
  const { demo, open_signup: openSignup } = serverInfo();
  const [withPassword, setWithPassword] = useState(!demo);
  return (
    <Welcome>
      <ErrorNotice error={sessionError.value} />
      {demo && (
        <Card>
          <p>{t.demo}</p>
          <Form submit={t.guest} onSubmit={() => signIn('/session/guest')} />
          {!withPassword && <Button onClick={() => setWithPassword(true)}>{t.orSignIn}</Button>}
        </Card>
      )}
      {withPassword && (
        <Card title={t.signIn}>
          <Form
            submit={t.signIn}
            onSubmit={(value) => signIn('/session', { name: value('name').trim(), password: value('password') })}
          >
            <Field label={t.name} name="name" autocomplete="username" autocapitalize="none" required />
            <Field label={t.password} name="password" type="password" autocomplete="current-password" required />
          </Form>
          <p class="muted small">{t.forgot}</p>
          {openSignup ? <a href="#/join">{t.createAccount}</a> : <p class="muted small">{t.needInvitation}</p>}
        </Card>
      )}
    </Welcome>
  );
}
