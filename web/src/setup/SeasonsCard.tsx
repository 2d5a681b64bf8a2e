import type { VNode } from 'preact';
import type { SeasonPlan } from '../api/types';
import { serverNow } from '../app/session';
import { dateAndTime } from '../i18n/format';
import { setup as t } from '../i18n/texts';
import { Card, Field, Select, Switch } from '../ui';
import { toLocalInput } from '../ui/dateInputs';
import { nextTurn, seasonChange, type SeasonDraft } from './draft';

interface SeasonsCardProps {
  plan: SeasonPlan;
  draft: SeasonDraft;
  onChange: (draft: SeasonDraft) => void;
}

export function SeasonsCard({ plan, draft, onChange }: SeasonsCardProps): VNode {
  const untouched = seasonChange(plan, draft) === null;
  const inAWeek = Math.ceil(serverNow() / 3600 + 7 * 24) * 3600;
  return (
    <Card title={t.seasons}>
      <p class="muted small">{t.seasonsHint}</p>
      <Select
        label={t.every}
        value={draft.every}
        options={t.lengths}
        onChange={(every) => onChange({ ...draft, every })}
      />
      {draft.every !== 'never' && <p class="muted small">{t.turns[draft.every]}</p>}
      {draft.every !== 'never' && draft.ownEnd === null && (
        <p>
          {t.seasonEnds(
            plan.number,
            dateAndTime(untouched && plan.ends !== null ? plan.ends : nextTurn(plan, draft.every, serverNow())),
          )}
        </p>
      )}
      <Switch
        label={t.ownEnd}
        checked={draft.ownEnd !== null}
        onChange={(own) => onChange({ ...draft, ownEnd: own ? toLocalInput(plan.ends ?? inAWeek) : null })}
      />
      {draft.ownEnd !== null && (
        <Field
          label={t.ends}
          hint={t.endsHint}
          type="datetime-local"
          min={untouched ? undefined : toLocalInput(serverNow())}
          value={draft.ownEnd}
          onInput={(event) => onChange({ ...draft, ownEnd: event.currentTarget.value })}
          required
        />
      )}
    </Card>
  );
}
