import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, Problem } from '../api/client';
import { useAction } from '../api/hooks';
import type { Me, ResetCheck } from '../api/types';
import { navigate, type PageProps } from '../app/router';
import { enter } from '../app/session';
import { entry as t } from '../i18n/texts';
import { Card, ErrorNotice, Field, Form, Spinner } from '../ui';
import { Welcome } from './Welcome';

export default function ResetPage({ params: { token } }: PageProps): VNode {
  const check = useAction();
  const [account, setAccount] = useState<ResetCheck>();
  const checkLink = (): void => {
    setAccount(undefined);
    check.run(async () => setAccount(await api.post<ResetCheck>('/password-resets/check', { token })));
  };
  useEffect(checkLink, [token]);

  const reset = async (value: (name: string) => string): Promise<void> => {
    enter(await api.post<Me>('/password-resets', { token, password: value('password') }));
    navigate('/', { replace: true });
  };
  const refused = check.error instanceof Problem && ['bad_reset', 'suspended'].includes(check.error.code);
  return (
    <Welcome>
      <Card title={t.reset}>
        {check.busy && <Spinner />}
        <ErrorNotice error={check.error} onRetry={refused ? undefined : checkLink} />
        {refused && <a href="#/sign-in">{t.signIn}</a>}
        {account && (
          <Form submit={t.save} onSubmit={reset}>
            <p>{t.resetFor(account.name)}</p>
            {/* It tells a password manager whose password this is. */}
            <input type="text" autocomplete="username" value={account.name} readOnly hidden />
            <Field
              label={t.newPassword}
              hint={t.passwordHint}
              name="password"
              type="password"
              autocomplete="new-password"
              required
            />
            <p class="muted small">{t.resetHint}</p>
          </Form>
        )}
      </Card>
    </Welcome>
  );
}
