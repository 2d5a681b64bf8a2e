import type { VNode } from 'preact';
import type { Rules, RulesInForce } from '../api/types';
import { setup as t } from '../i18n/texts';
import { Card, Notice } from '../ui';
import { withPreset, type Preset } from './draft';

interface PresetCardProps {
  rules: Rules;
  presets: RulesInForce['presets'];
  onChange: (rules: Rules) => void;
}

export function PresetCard({ rules, presets, onChange }: PresetCardProps): VNode {
  const option = (preset: Preset): VNode => {
    const chosen = rules.resolution === presets[preset].resolution;
    return (
      <label class="preset">
        <input
          type="radio"
          name="preset"
          checked={chosen}
          onChange={() => onChange(withPreset(rules, preset, presets))}
        />
        <strong>{t.presets[preset]}</strong>
        <span class="small">{t.presetHints[preset]}</span>
        <span class="muted small">{t.presetFigures(chosen ? rules : presets[preset])}</span>
      </label>
    );
  };
  return (
    <Card title={t.where}>
      <div class="stack" role="radiogroup" aria-label={t.where}>
        {option('classic')}
        {option('town')}
      </div>
      {rules.resolution > presets.classic.resolution && <Notice tone="warning">{t.smallHexes}</Notice>}
    </Card>
  );
}
