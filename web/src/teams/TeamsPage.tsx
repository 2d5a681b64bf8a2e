import { Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { MemberList, TeamList, TeamWithMembers } from '../api/types';
import { me } from '../app/session';
import { teams as t } from '../i18n/texts';
import { Button, Card, Empty, ErrorNotice, Loading, Page, Switch } from '../ui';
import { teamOf } from './membership';
import { TeamCard } from './TeamCard';
import './teams.css';
import { TeamSheet } from './TeamSheet';

function Teams({ list, reload }: { list: TeamList; reload: () => void }): VNode {
  const organiser = me.value?.organiser === true;
  const players = useGet<MemberList>(organiser ? '/admin/players' : null, 30);
  const roster = organiser ? (players.data?.players ?? []) : undefined;
  const [sheet, setSheet] = useState<{ team?: TeamWithMembers }>();
  const action = useAction();
  const letMembersForm = (allowed: boolean): void =>
    action.run(() => api.patch('/admin/teams', { members_form_teams: allowed }).then(reload));
  const unplaced = roster?.filter(({ id }) => !teamOf(list.teams, id)).length ?? 0;
  return (
    <>
      {organiser && (
        <Card>
          <Switch label={t.membersForm} checked={list.members_form_teams} onChange={letMembersForm} />
          {list.teams.length > 0 && unplaced > 0 && <p class="muted small">{t.withoutTeam(unplaced)}</p>}
          <ErrorNotice error={action.error ?? players.error} />
        </Card>
      )}
      {list.teams.length === 0 && <Empty title={t.none} />}
      {list.teams.map((team) => (
        <TeamCard
          key={team.id}
          team={team}
          list={list}
          roster={roster}
          onChange={reload}
          onEdit={() => setSheet({ team })}
        />
      ))}
      {organiser || list.members_form_teams ? (
        <Button kind="primary" icon={Plus} onClick={() => setSheet({})}>
          {organiser ? t.add : t.form}
        </Button>
      ) : (
        <p class="muted">{t.setByOrganiser}</p>
      )}
      {sheet && <TeamSheet {...sheet} teams={list.teams} onChange={reload} onClose={() => setSheet(undefined)} />}
    </>
  );
}

export default function TeamsPage(): VNode {
  const teams = useGet<TeamList>('/teams', 30);
  return (
    <Page title={t.title} lead={t.lead}>
      <Loading of={teams}>{(list) => <Teams list={list} reload={teams.reload} />}</Loading>
    </Page>
  );
}
