import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Invitation, InvitationList } from '../api/types';
import { linkTo } from '../app/router';
import { date } from '../i18n/format';
import { organiser as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Field, Form } from '../ui';
import { LinkSheet } from './LinkSheet';

type NewInvitation = Invitation & { token: string };

export function Invitations(): VNode {
  const list = useGet<InvitationList>('/admin/invitations');
  const [made, setMade] = useState<NewInvitation>();
  const action = useAction();
  const invite = async (value: (name: string) => string): Promise<void> => {
    setMade(
      await api.post<NewInvitation>('/admin/invitations', {
        label: value('label'),
        uses: Number(value('uses')),
        days: Number(value('days')),
      }),
    );
    list.reload();
  };
  const withdraw = (id: number): void => action.run(() => api.delete(`/admin/invitations/${id}`).then(list.reload));
  return (
    <Card title={t.invitations}>
      <Form submit={t.invite} onSubmit={invite}>
        <Field label={t.label} name="label" maxLength={40} />
        <div class="row spread">
          <Field label={t.uses} name="uses" type="number" min={1} max={1000} defaultValue="1" required />
          <Field label={t.days} name="days" type="number" min={1} max={365} defaultValue="14" required />
        </div>
      </Form>
      <ErrorNotice error={list.error ?? action.error} />
      <ul class="list" hidden={!list.data?.invitations.length}>
        {list.data?.invitations.map(({ id, label, organiser, uses_left: uses, expires }) => (
          <li key={id} class="row spread">
            <div>
              <strong>{label || t.invitation}</strong> {organiser && <span class="badge good">{t.organiser}</span>}
              <p class="muted small">{t.valid(uses, date(expires))}</p>
            </div>
            <Button size="small" busy={action.busy} onClick={() => withdraw(id)}>
              {t.withdraw}
            </Button>
          </li>
        ))}
      </ul>
      {made && (
        <LinkSheet
          title={t.invitation}
          link={linkTo(`/join/${made.token}`)}
          expires={made.expires}
          onClose={() => setMade(undefined)}
        />
      )}
    </Card>
  );
}
