import type { VNode } from 'preact';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Choices, TeamList } from '../api/types';
import { me, rules } from '../app/session';
import { dateAndTime } from '../i18n/format';
import { play as t } from '../i18n/texts';
import { teamOf } from '../teams/membership';
import { Button, Card, ErrorNotice, Loading, Notice, PlayerName, Switch } from '../ui';
import { whetherBasesMove } from './FirstWalkNotice';

interface ChoicesProps {
  choices: Choices;
  reload: () => void;
}

function OwnTeam(): VNode | null {
  const list = useGet<TeamList>('/teams').data;
  if (!list) return null;
  const team = teamOf(list.teams, me.value?.id);
  return (
    <div class="row spread">
      <p>
        {team ? t.yourTeam : t.noTeam} {team && <PlayerName player={team} />}
      </p>
      <a href="#/teams">{t.seeTeams}</a>
    </div>
  );
}

function Together({ choices, reload }: ChoicesProps): VNode {
  const action = useAction();
  const choose = (solitary: boolean): void =>
    action.run(() => api.put('/me/companions', { companions: !solitary }).then(reload));
  return (
    <Card title={t.together}>
      <OwnTeam />
      {rules().companions && (
        <>
          <Switch label={t.solitary} checked={!choices.companions} onChange={choose} />
          <p class="muted small">{t.companionsHint}</p>
          <ErrorNotice error={action.error} />
        </>
      )}
    </Card>
  );
}

function Move({ choices, reload }: ChoicesProps): VNode {
  const action = useAction();
  if (choices.new_base) {
    return (
      <>
        <Notice tone="good">{t.moveWaits}</Notice>
        <Button busy={action.busy} onClick={() => action.run(() => api.put('/me/base', { cell: null }).then(reload))}>
          {t.takeBack}
        </Button>
        <ErrorNotice error={action.error} />
      </>
    );
  }
  if (choices.may_move_from) return <p>{t.movesAgain(dateAndTime(choices.may_move_from))}</p>;
  if (choices.owned.every(({ cell }) => cell === choices.base)) return <p>{t.nowhere}</p>;
  return (
    <a class="button" href="#/account/base">
      {t.move}
    </a>
  );
}

function Base({ choices, reload }: ChoicesProps): VNode {
  return (
    <Card title={t.base}>
      <p class="muted small">
        {!choices.base && t.firstWalk} {whetherBasesMove()}
      </p>
      {choices.base && rules().base_move_days > 0 && <Move choices={choices} reload={reload} />}
    </Card>
  );
}

/** The player's team, companions and base. */
export function PlayCards(): VNode {
  const loaded = useGet<Choices>('/me/choices');
  return (
    <Loading of={loaded}>
      {(choices) => (
        <>
          <Together choices={choices} reload={loaded.reload} />
          <Base choices={choices} reload={loaded.reload} />
        </>
      )}
    </Loading>
  );
}
