import { KeyRound, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { Member, ResetLink } from '../api/types';
import { linkTo, navigate } from '../app/router';
import { me, refreshSession } from '../app/session';
import { date } from '../i18n/format';
import { organiser as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Field, Form, Notice, Page, Sheet, Switch, toast } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { LinkSheet } from './LinkSheet';
import { activityOf } from './Players';
import { WalkEvidence } from './WalkEvidence';

interface PlayerProps {
  player: Member;
  reload: () => void;
}

type SheetProps = PlayerProps & { onClose: () => void };

const pathOf = (player: Member): string => `/admin/players/${player.id}`;

function RenameSheet({ player, reload, onClose }: SheetProps): VNode {
  const rename = async (value: (name: string) => string): Promise<void> => {
    await api.patch(pathOf(player), { name: value('name'), alias: player.alias ? value('alias') : undefined });
    if (player.id === me.value?.id) await refreshSession();
    reload();
    onClose();
  };
  return (
    <Sheet title={t.rename} onClose={onClose}>
      <Form submit={t.save} onSubmit={rename}>
        <Field label={t.name} hint={t.renameHint} name="name" defaultValue={nameOf(player)} maxLength={40} required />
        {player.alias && <Field label={t.alias} name="alias" defaultValue={player.alias} maxLength={40} required />}
      </Form>
    </Sheet>
  );
}

function RemoveSheet({ player, reload, onClose }: SheetProps): VNode {
  const remove = async (): Promise<void> => {
    await api.delete(pathOf(player));
    toast(t.removed(nameOf(player)));
    reload();
    navigate('/organiser', { replace: true });
  };
  return (
    <Sheet title={t.remove} onClose={onClose}>
      <Notice tone="warning">{t.removeHint(nameOf(player))}</Notice>
      <Form submit={t.removeConfirm} kind="danger" onSubmit={remove}>
        <label class="switch">
          {t.removeSure}
          <input type="checkbox" role="switch" required />
        </label>
      </Form>
    </Sheet>
  );
}

export function PlayerPage({ player, reload }: PlayerProps): VNode {
  const action = useAction();
  const [reset, setReset] = useState<ResetLink>();
  const [sheet, setSheet] = useState<'rename' | 'remove'>();
  const isMe = player.id === me.value?.id;
  const change = (body: Partial<Member>): void => action.run(() => api.patch(pathOf(player), body).then(reload));
  const makeReset = async (): Promise<void> => setReset(await api.post<ResetLink>(`${pathOf(player)}/reset`));
  const sheetProps = { player, reload, onClose: () => setSheet(undefined) };
  return (
    <Page
      title={nameOf(player)}
      lead={`${t.joined(date(player.joined))} · ${t.hexCount(player.hexes)} · ${activityOf(player)}`}
      back="/organiser"
    >
      {player.alias && <Notice>{t.seenAs(player.alias)}</Notice>}
      {!player.bot && (
        <Card>
          {!isMe && (
            <div>
              <Switch label={t.suspend} checked={player.suspended} onChange={(suspended) => change({ suspended })} />
              <Switch label={t.promote} checked={player.organiser} onChange={(organiser) => change({ organiser })} />
            </div>
          )}
          <Button icon={KeyRound} busy={action.busy} onClick={() => action.run(makeReset)}>
            {t.makeReset}
          </Button>
          <p class="muted small">{t.resetHint}</p>
          <ErrorNotice error={action.error} />
          <div class="row">
            <Button icon={Pencil} onClick={() => setSheet('rename')}>
              {t.rename}
            </Button>
            {!isMe && (
              <Button kind="danger" onClick={() => setSheet('remove')}>
                {t.remove}
              </Button>
            )}
          </div>
        </Card>
      )}
      <WalkEvidence player={player.id} onChange={reload} />
      {sheet === 'rename' && <RenameSheet {...sheetProps} />}
      {sheet === 'remove' && <RemoveSheet {...sheetProps} />}
      {reset && (
        <LinkSheet
          title={t.resetLink}
          link={linkTo(`/reset/${reset.token}`)}
          expires={reset.expires}
          onClose={() => setReset(undefined)}
        />
      )}
    </Page>
  );
}
