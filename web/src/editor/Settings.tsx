import type { LevelOptions } from 'comarca';
import type { VNode } from 'preact';
import { editor as t } from '../i18n/texts';
import { Button, Field, Switch } from '../ui';
import type { Draft } from './draft';

const numbers = ['throw_range', 'noise_radius', 'distraction_turns', 'alarm_turns'] as const;

interface SettingsProps {
  draft: Draft;
  /** What the engine plays by, its defaults included. */
  inForce?: LevelOptions;
  onChange: (draft: Draft) => void;
}

/** What holds for the whole level. */
export function Settings({ draft, inForce, onChange }: SettingsProps): VNode {
  const set = (change: LevelOptions): void => onChange({ ...draft, options: { ...draft.options, ...change } });
  return (
    <details>
      <summary>{t.settings}</summary>
      <div class="stack">
        <Switch label={t.options.wait} checked={draft.options?.wait !== false} onChange={(wait) => set({ wait })} />
        {numbers.map((name) => (
          <Field
            key={`${name}${draft.options?.[name]}`}
            label={t.options[name]}
            type="number"
            min={0}
            defaultValue={draft.options?.[name]}
            placeholder={inForce?.[name]?.toString()}
            onChange={({ currentTarget: input }) =>
              set({ [name]: input.value === '' ? undefined : input.valueAsNumber })
            }
          />
        ))}
        <Button
          disabled={draft.opened.length + draft.closed.length === 0}
          onClick={() => onChange({ ...draft, opened: [], closed: [] })}
        >
          {t.proposeSight}
        </Button>
      </div>
    </details>
  );
}
