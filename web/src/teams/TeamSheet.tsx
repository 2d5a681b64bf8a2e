import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import type { TeamWithMembers } from '../api/types';
import { me } from '../app/session';
import { list } from '../i18n/format';
import { teams as t } from '../i18n/texts';
import { Button, Field, Form, Notice, Sheet } from '../ui';
import { ColourPicker, type ColourUse } from '../ui/ColourPicker';
import { liveries } from '../ui/palette';

interface TeamSheetProps {
  /** Without one, a team is made. */
  team?: TeamWithMembers;
  teams: readonly TeamWithMembers[];
  onChange: () => void;
  onClose: () => void;
}

function Disband({ onConfirm }: { onConfirm: () => Promise<void> }): VNode {
  const [asked, setAsked] = useState(false);
  return asked ? (
    <Form submit={t.disbandConfirm} kind="danger" onSubmit={onConfirm}>
      <Notice tone="warning">{t.disbandHint}</Notice>
    </Form>
  ) : (
    <Button kind="danger" onClick={() => setAsked(true)}>
      {t.disband}
    </Button>
  );
}

export function TeamSheet({ team, teams, onChange, onClose }: TeamSheetProps): VNode {
  const organiser = me.value?.organiser === true;
  const usedBy = (colour: number): ColourUse | undefined => {
    const users = teams.filter((other) => other.colour === colour && other.id !== team?.id);
    return users.length > 0 ? { by: list(users.map(({ name }) => name)), taken: false } : undefined;
  };
  const firstFree = liveries.findIndex((_, colour) => !usedBy(colour));
  const [colour, setColour] = useState(team?.colour ?? Math.max(0, firstFree));
  const finish = async (work: Promise<unknown>): Promise<void> => {
    await work;
    onChange();
    onClose();
  };
  const save = (value: (name: string) => string): Promise<void> => {
    const body = { name: value('name'), colour };
    return finish(team ? api.patch(`/teams/${team.id}`, body) : api.post(organiser ? '/admin/teams' : '/teams', body));
  };
  const makeTitle = organiser ? t.add : t.form;
  return (
    <Sheet title={team ? t.change(team.name) : makeTitle} onClose={onClose}>
      <Form submit={t.save} onSubmit={save} codes={{ ...t.problems, ...t.nameProblems }}>
        <Field
          label={t.name}
          hint={team || organiser ? undefined : t.formHint}
          name="name"
          defaultValue={team?.name}
          autocomplete="off"
          maxLength={40}
          required
        />
        <ColourPicker label={t.colour} value={colour} usedBy={usedBy} onChange={setColour} />
      </Form>
      {team && organiser && <Disband onConfirm={() => finish(api.delete(`/admin/teams/${team.id}`))} />}
    </Sheet>
  );
}
