import { FastForward, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { api } from '../api/client';
import { explain } from '../api/explain';
import { useAction } from '../api/hooks';
import type { DemoWalk } from '../api/types';
import { navigate } from '../app/router';
import { refreshServer } from '../app/session';
import { live as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, toast } from '../ui';
import { handInWalks, listen, logbook, startWalk, stopWalk } from './recorder';
import { recording, update } from './state';

/** The walk starts before its route has come, since only a tap lets the page speak. */
async function simulate(): Promise<void> {
  startWalk({ simulated: true });
  try {
    const { fixes } = await api.post<DemoWalk>('/demo/walk', undefined, AbortSignal.timeout(20_000));
    await refreshServer();
    if (!recording.peek()?.script) return;
    update({ script: fixes });
    listen();
  } catch (error) {
    stopWalk();
    recording.value = null;
    toast(explain(error));
  }
}

async function jump(): Promise<void> {
  await handInWalks();
  await api.post('/demo/next-scoring');
  await refreshServer();
  void logbook.peek()?.scout.look();
  toast(t.demo.scored);
  navigate('/');
}

export function DemoCard(): VNode {
  const action = useAction();
  return (
    <Card title={t.demo.title}>
      <p>{t.demo.hint}</p>
      <div class="row">
        <Button icon={Play} disabled={action.busy} onClick={() => void simulate()}>
          {t.demo.simulate}
        </Button>
        <Button icon={FastForward} busy={action.busy} onClick={() => action.run(jump)}>
          {t.demo.jump}
        </Button>
      </div>
      <ErrorNotice error={action.error} />
    </Card>
  );
}
