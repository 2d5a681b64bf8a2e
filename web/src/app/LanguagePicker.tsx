import type { VNode } from 'preact';
import { chooseLanguage, languageChoice, languages } from '../i18n';
import { language, nameOf } from '../i18n/locale';
import { app as t } from '../i18n/texts';
import { Button, Segmented, Select, toast } from '../ui';

function choose(choice: string): void {
  chooseLanguage(choice).catch(() => toast(t.languageFailed));
}

export function LanguagePicker(): VNode {
  const options = { auto: t.automatic, ...Object.fromEntries(languages.map((tag) => [tag, nameOf(tag)])) };
  // No more fit side by side on a phone.
  const Choice = languages.length <= 2 ? Segmented : Select;
  return <Choice<string> label={t.language} value={languageChoice.value} options={options} onChange={choose} />;
}

/** For a visitor who may not be able to read the page: a button for each other language, in that language. */
export function OtherLanguages(): VNode {
  return (
    <div class="other-languages">
      {languages
        .filter((tag) => tag !== language.value)
        .map((tag) => (
          <Button key={tag} kind="quiet" lang={tag} onClick={() => choose(tag)}>
            {nameOf(tag)}
          </Button>
        ))}
    </div>
  );
}
