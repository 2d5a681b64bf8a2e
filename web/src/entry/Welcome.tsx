import type { ComponentChildren, VNode } from 'preact';
import { OtherLanguages } from '../app/LanguagePicker';
import { serverInfo } from '../app/session';
import { entry as t } from '../i18n/texts';

/** The frame of the pages that a visitor meets before signing in. */
export function Welcome({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="welcome">
      <header>
        <img src="icon.svg" alt="" width={88} height={88} />
        <h1>{serverInfo().name}</h1>
        <p class="muted">{t.tagline}</p>
      </header>
      {children}
      <OtherLanguages />
    </div>
  );
}
