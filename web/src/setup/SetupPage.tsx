import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { RulesInForce, SeasonPlan } from '../api/types';
import { navigate } from '../app/router';
import { refreshServer, serverInfo } from '../app/session';
import { setup as t } from '../i18n/texts';
import { Button, Card, Field, Loading, Page, Switch, toast } from '../ui';
import { AllRules } from './AllRules';
import { Changes } from './Changes';
import { keysThatDiffer, pick, seasonChange, seasonDraft } from './draft';
import { PresetCard } from './PresetCard';
import { SeasonsCard } from './SeasonsCard';
import './setup.css';

interface SetupFormProps {
  saved: RulesInForce;
  plan: SeasonPlan;
  isFirstRun: boolean;
}

function SetupForm({ saved, plan, isFirstRun }: SetupFormProps): VNode {
  const wantedBefore = saved.next_season ?? saved.now;
  const [name, setName] = useState(serverInfo().name);
  const [rules, setRules] = useState(wantedBefore);
  const [season, setSeason] = useState(seasonDraft(plan));
  const action = useAction();

  // Only what was changed here is sent, so that another organiser's changes since stay.
  const save = async (): Promise<void> => {
    await api.put('/admin/rules', { rules: pick(rules, keysThatDiffer(wantedBefore, rules)) });
    const change = seasonChange(plan, season);
    if (change) await api.put('/admin/season', change);
    await api.put('/admin/club', { name });
    await refreshServer();
    toast(t.saved);
    navigate('/organiser');
  };
  return (
    <form
      class="stack setup"
      onSubmit={(event) => {
        event.preventDefault();
        action.run(save);
      }}
    >
      <Card>
        <Field
          label={t.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          maxLength={80}
          pattern=".*\S.*"
          required
        />
      </Card>
      <PresetCard rules={rules} presets={saved.presets} onChange={setRules} />
      <Card title={t.together}>
        <Switch
          label={t.companions}
          checked={rules.companions}
          onChange={(companions) => setRules({ ...rules, companions })}
        />
        <p class="muted small">{rules.companions ? t.companionsOn : t.companionsOff}</p>
      </Card>
      <SeasonsCard plan={plan} draft={season} onChange={setSeason} />
      <AllRules rules={rules} bounds={saved.bounds} onChange={setRules} />
      <Changes
        inForce={saved.now}
        wanted={rules}
        seasonEnds={season.every !== 'never' || season.ownEnd !== null}
        saveError={action.error}
      />
      <Button type="submit" kind="primary" size="large" busy={action.busy}>
        {isFirstRun ? t.start : t.save}
      </Button>
    </form>
  );
}

export default function SetupPage(): VNode {
  const [isFirstRun] = useState(!serverInfo().set_up);
  const rules = useGet<RulesInForce>('/admin/rules');
  const season = useGet<SeasonPlan>('/admin/season');
  return (
    <Page title={isFirstRun ? t.firstTitle : t.title} lead={isFirstRun ? t.firstLead : undefined} back="/organiser">
      <Loading of={rules}>
        {(saved) => (
          <Loading of={season}>{(plan) => <SetupForm saved={saved} plan={plan} isFirstRun={isFirstRun} />}</Loading>
        )}
      </Loading>
    </Page>
  );
}
