import { Pencil, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction } from '../api/hooks';
import type { Member, TeamList, TeamWithMembers } from '../api/types';
import { me } from '../app/session';
import { teams as t } from '../i18n/texts';
import { Button, ErrorNotice, IconButton, PlayerName, Select, Swatch } from '../ui';
import { nameOf } from '../ui/PlayerName';
import { teamOf } from './membership';

interface AddPlayerProps {
  team: TeamWithMembers;
  teams: readonly TeamWithMembers[];
  roster: readonly Member[];
  onAdd: (player: number) => void;
}

function AddPlayer({ team, teams, roster, onAdd }: AddPlayerProps): VNode | null {
  const [chosen, setChosen] = useState('');
  // Keys that are numbers would be put in their own order.
  const keyOf = ({ id }: Member): string => `player ${id}`;
  const candidates = roster
    .map((player) => ({ player, present: teamOf(teams, player.id) }))
    .filter(({ present }) => present !== team)
    .sort((a, b) => Number(!!a.present) - Number(!!b.present) || nameOf(a.player).localeCompare(nameOf(b.player)));
  if (candidates.length === 0) return null;
  const options: Record<string, string> = { '': t.choosePlayer };
  for (const { player, present } of candidates) {
    options[keyOf(player)] = present ? `${nameOf(player)} (${present.name})` : nameOf(player);
  }
  const player = candidates.find((candidate) => keyOf(candidate.player) === chosen)?.player;
  return (
    <div class="add-player">
      <Select label={t.addPlayer(team.name)} value={player ? chosen : ''} options={options} onChange={setChosen} />
      <Button
        disabled={!player}
        onClick={() => {
          if (player) onAdd(player.id);
          setChosen('');
        }}
      >
        {t.addChosen}
      </Button>
    </div>
  );
}

interface TeamCardProps {
  team: TeamWithMembers;
  list: TeamList;
  /** Every player by their real name, for organisers only. */
  roster: readonly Member[] | undefined;
  onChange: () => void;
  onEdit: () => void;
}

export function TeamCard({ team, list, roster, onChange, onEdit }: TeamCardProps): VNode {
  const action = useAction();
  const isMine = teamOf(list.teams, me.value?.id) === team;
  const put = (path: string, id: number | null): void =>
    action.run(() => api.put(path, { team: id }).finally(onChange));
  const move = (player: number, id: number | null): void => put(`/admin/players/${player}/team`, id);
  const members = team.members.map((member) => roster?.find(({ id }) => id === member.id) ?? member);
  return (
    <section class="card team" aria-label={team.name}>
      <header>
        <Swatch colour={team.colour} size={38} />
        <div>
          <h2>
            <bdi>{team.name}</bdi>
          </h2>
          <p class="muted small">
            {t.members(members.length)} {isMine && <span class="badge good">{t.yours}</span>}
          </p>
        </div>
        {(roster || (isMine && list.members_form_teams)) && (
          <IconButton icon={Pencil} label={t.change(team.name)} onClick={onEdit} />
        )}
      </header>
      <ul class="team-members" hidden={members.length === 0}>
        {members.map((member) => (
          <li key={member.id}>
            <PlayerName player={member} />
            {roster && <IconButton icon={X} label={t.takeOut(nameOf(member))} onClick={() => move(member.id, null)} />}
          </li>
        ))}
      </ul>
      {roster && <AddPlayer team={team} teams={list.teams} roster={roster} onAdd={(id) => move(id, team.id)} />}
      {!roster && list.members_form_teams && (
        <Button busy={action.busy} onClick={() => put('/me/team', isMine ? null : team.id)}>
          {isMine ? t.leave : t.join}
        </Button>
      )}
      <ErrorNotice error={action.error} codes={t.problems} />
    </section>
  );
}
