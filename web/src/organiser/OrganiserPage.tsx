import { Shield, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useGet } from '../api/hooks';
import type { MemberList } from '../api/types';
import type { PageProps } from '../app/router';
import { serverInfo } from '../app/session';
import { organiser as t } from '../i18n/texts';
import { Loading, Notice, Page } from '../ui';
import { BackupCard } from './BackupCard';
import { ClockWarnings } from './ClockWarnings';
import { Invitations } from './Invitations';
import './organiser.css';
import { PlayerPage } from './PlayerPage';
import { Players } from './Players';

function ClubLinks(): VNode {
  return (
    <>
      {!serverInfo().set_up && <Notice tone="warning">{t.notSetUp}</Notice>}
      <div class="menu">
        <a href="#/organiser/club">
          <SlidersHorizontal size={22} aria-hidden="true" /> {t.clubSettings}
        </a>
        <a href="#/teams">
          <Shield size={22} aria-hidden="true" /> {t.setTeams}
        </a>
      </div>
    </>
  );
}

export default function OrganiserPage({ params }: PageProps): VNode {
  const list = useGet<MemberList>('/admin/players', 30);
  const player = list.data?.players.find(({ id }) => String(id) === params.player);
  if (player) return <PlayerPage key={player.id} player={player} reload={list.reload} />;
  return (
    <Page title={t.title}>
      <ClockWarnings />
      <ClubLinks />
      <Invitations />
      <Loading of={list}>{({ players }) => <Players players={players} />}</Loading>
      <BackupCard />
    </Page>
  );
}
