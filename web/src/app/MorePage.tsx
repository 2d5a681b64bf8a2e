import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { app as t } from '../i18n/texts';
import { installOffer } from '../offline/install';
import { Button, Card, Page } from '../ui';
import { navLinks } from './Nav';
import { Preferences } from './Preferences';
import { serverInfo } from './session';

export default function MorePage(): VNode {
  const makers = navLinks('makers');
  return (
    <Page title={t.more}>
      <div class="menu">{navLinks('player')}</div>
      {makers.length > 0 && (
        <>
          <h2 class="eyebrow">{t.makers}</h2>
          <div class="menu">{makers}</div>
        </>
      )}
      <Card>
        <Preferences />
      </Card>
      {installOffer.value ? (
        <Button icon={Download} onClick={() => void installOffer.value?.prompt()}>
          {t.install}
        </Button>
      ) : (
        !matchMedia('(display-mode: standalone)').matches && <p class="muted small">{t.installHint}</p>
      )}
      <p class="muted small">Comarca {serverInfo().version}</p>
    </Page>
  );
}
