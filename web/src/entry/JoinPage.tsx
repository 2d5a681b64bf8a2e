import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { api, Problem } from '../api/client';
import { useAction } from '../api/hooks';
import type { InvitationCheck, Me } from '../api/types';
import { navigate, type PageProps } from '../app/router';
import { enter, me, rules, serverInfo } from '../app/session';
import { entry as t } from '../i18n/texts';
import { Card, ErrorNotice, Field, Form, Notice } from '../ui';
import { Welcome } from './Welcome';

const classicResolution = 8;

export default function JoinPage({ params: { token } }: PageProps): VNode {
  const check = useAction();
  const [organiser, setOrganiser] = useState(false);
  useEffect(() => {
    check.run(async () => {
      if (token) setOrganiser((await api.post<InvitationCheck>('/invitations/check', { token })).organiser);
      else if (!serverInfo().open_signup) throw new Problem(403, 'signup_closed', '');
    });
  }, [token]);

  const join = async (value: (name: string) => string): Promise<void> => {
    enter(
      await api.post<Me>('/accounts', {
        invitation: token,
        name: value('name').trim(),
        password: value('password'),
      }),
    );
    const organisersPage = serverInfo().set_up ? '/organiser' : '/organiser/club';
    navigate(organiser ? organisersPage : '/', { replace: true });
  };
  return (
    <Welcome>
      <Card title={t.join}>
        <ErrorNotice error={check.error} />
        {organiser && <Notice tone="good">{t.joinAsOrganiser}</Notice>}
        {me.value?.name && <Notice tone="warning">{t.signedInAs(me.value.name)}</Notice>}
        {!check.error && (
          <Form submit={t.createAccount} onSubmit={join}>
            <Field label={t.name} hint={t.nameHint} name="name" autocomplete="username" maxLength={40} required />
            <Field
              label={t.password}
              hint={t.passwordHint}
              name="password"
              type="password"
              autocomplete="new-password"
              required
            />
            <Notice>
              <p>
                {t.privacy} {rules().resolution > classicResolution && t.smallHexes}
              </p>
              <p>
                {t.organisersSee} {serverInfo().backup_download && t.backupSees} {t.hostSees}
              </p>
            </Notice>
          </Form>
        )}
        <a href="#/sign-in">{t.haveAccount}</a>
      </Card>
    </Welcome>
  );
}
