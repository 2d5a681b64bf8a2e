import type { VNode } from 'preact';
import { app as t } from '../i18n/texts';
import { Segmented } from '../ui';
import { LanguagePicker } from './LanguagePicker';
import { themeChoice } from './theme';

export function Preferences(): VNode {
  return (
    <>
      <LanguagePicker />
      <Segmented
        label={t.theme}
        value={themeChoice.value}
        options={{ auto: t.automatic, light: t.light, dark: t.dark }}
        onChange={(choice) => (themeChoice.value = choice)}
      />
    </>
  );
}
