import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Rules, RulesInForce } from '../api/types';
import { setup as t } from '../i18n/texts';
import { Field, Switch } from '../ui';
import type { RuleKey } from './draft';

interface RuleProps {
  rule: RuleKey;
  value: number | number[];
  bounds: RulesInForce['bounds'][string] | undefined;
  onChange: (value: number | number[]) => void;
}

/** It keeps what is typed, such as "0.", for as long as that means the rule's value. */
function RuleField({ rule, value, bounds, onChange }: RuleProps): VNode {
  const isList = Array.isArray(value);
  const read = (text: string): number | number[] => (isList ? (text.match(/\d+/g) ?? []).map(Number) : Number(text));
  const [typed, setTyped] = useState<string>();
  const stands = typed !== undefined && String(read(typed)) === String(value);
  const kind = isList
    ? { hint: `${rule} · ${t.hoursHint}`, pattern: '[\\d, ]+' }
    : { hint: rule, type: 'number' as const, step: 'any', min: bounds?.least, max: bounds?.most };
  return (
    <Field
      label={t.rules[rule]}
      {...kind}
      value={stands ? typed : [value].flat().join(', ')}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(read(text));
      }}
      required
    />
  );
}

interface AllRulesProps {
  rules: Rules;
  bounds: RulesInForce['bounds'];
  onChange: (rules: Rules) => void;
}

export function AllRules({ rules, bounds, onChange }: AllRulesProps): VNode {
  const details = useRef<HTMLDetailsElement>(null);
  // The browser can point at a faulty field only if it is in view.
  useEffect(
    () => details.current?.addEventListener('invalid', () => details.current?.setAttribute('open', ''), true),
    [],
  );
  const field = (rule: RuleKey): VNode => {
    const value = rules[rule];
    const set = (changed: Rules[RuleKey]): void => onChange({ ...rules, [rule]: changed });
    if (typeof value === 'boolean') return <Switch key={rule} label={t.rules[rule]} checked={value} onChange={set} />;
    return <RuleField key={rule} rule={rule} value={value} bounds={bounds[rule]} onChange={set} />;
  };
  return (
    <details ref={details} class="card all-rules">
      <summary>{t.allRules}</summary>
      <p class="muted small">{t.allRulesHint}</p>
      <div>{(Object.keys(rules) as RuleKey[]).filter((rule) => rule !== 'companions').map(field)}</div>
    </details>
  );
}
