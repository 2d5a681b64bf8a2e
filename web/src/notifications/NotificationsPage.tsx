import { BellRing } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { api } from '../api/client';
import { useAction, useGet } from '../api/hooks';
import type { Push, PushChange, PushDevice, PushKinds, QuietHours } from '../api/types';
import { me } from '../app/session';
import { date } from '../i18n/format';
import { notifications as t } from '../i18n/texts';
import { Button, Card, ErrorNotice, Field, Loading, Notice, Page, Switch, toast } from '../ui';
import { asTimeInput } from './clock';
import { changeSettings, obstacle, removeDevice, thisDevice, turnOn, usualQuietHours } from './device';
import './notifications.css';

interface PushProps {
  push: Push;
  reload: () => void;
}

const playersKinds = ['attacks', 'scores', 'captures', 'reminder', 'weekly', 'season', 'notices'] as const;
const organisersKinds = ['review', 'trouble'] as const;

function ThisDevice({ push, reload }: PushProps): VNode {
  const action = useAction();
  const device = push.devices.find(({ id }) => id === thisDevice.value?.id);
  const hindrance = obstacle();
  if (hindrance) return <Notice tone="warning">{t.obstacles[hindrance]}</Notice>;
  const test = (id: number): Promise<void> => api.post(`/me/push/${id}/test`).then(() => toast(t.testSent));
  return (
    <>
      {device ? (
        <>
          <Notice tone={device.failures > 0 ? 'warning' : 'good'}>{device.failures > 0 ? t.failing : t.isOn}</Notice>
          <div class="row">
            <Button disabled={action.busy} onClick={() => action.run(() => test(device.id))}>
              {t.test}
            </Button>
            <Button disabled={action.busy} onClick={() => action.run(() => removeDevice(device.id).then(reload))}>
              {t.turnOff}
            </Button>
          </div>
        </>
      ) : (
        <Button
          kind="primary"
          icon={BellRing}
          busy={action.busy}
          onClick={() => action.run(() => turnOn(push).finally(reload))}
        >
          {t.turnOn}
        </Button>
      )}
      <ErrorNotice error={action.error} codes={t.problems} />
      <p class="muted small">{t.privacy}</p>
    </>
  );
}

function Quiet({ quiet, change }: { quiet: QuietHours | null; change: (quiet: QuietHours | null) => void }): VNode {
  const timeField = (hours: QuietHours, end: keyof QuietHours): VNode => (
    <Field
      type="time"
      label={t[end]}
      defaultValue={asTimeInput(hours[end])}
      onChange={({ currentTarget: input }) => {
        const changed = { ...hours, [end]: Math.floor(input.valueAsNumber / 60_000) };
        // On the way to another time, both ends may be the same for a moment.
        if (input.value && changed.from !== changed.until) change(changed);
      }}
    />
  );
  return (
    <Card title={t.quiet}>
      <Switch label={t.keepQuiet} checked={quiet !== null} onChange={(on) => change(on ? usualQuietHours : null)} />
      {quiet && (
        <div class="quiet-hours">
          {timeField(quiet, 'from')}
          {timeField(quiet, 'until')}
        </div>
      )}
      <p class="muted small">{t.quietHint}</p>
    </Card>
  );
}

/** A choice shows at once. If the server does not take it, the page goes back to what the server has. */
function Choices({ push }: { push: Push }): VNode {
  const [{ kinds, quiet }, setShown] = useState<Pick<Push, 'kinds' | 'quiet'>>(push);
  const saving = useRef(Promise.resolve(push));
  useEffect(() => setShown(push), [push]);
  const save = (change: PushChange): void => {
    setShown({ quiet, ...change, kinds: { ...kinds, ...change.kinds } });
    saving.current = saving.current.then((saved) =>
      changeSettings(change).catch(() => {
        toast(t.notSaved);
        setShown(saved);
        return saved;
      }),
    );
  };
  const kindList = (names: readonly (keyof PushKinds)[]): VNode => (
    <ul class="list kinds">
      {names.map((kind) => (
        <li key={kind}>
          <Switch label={t.kinds[kind][0]} checked={kinds[kind]} onChange={(on) => save({ kinds: { [kind]: on } })} />
          <p class="muted small">{t.kinds[kind][1]}</p>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Card title={t.what}>{kindList(playersKinds)}</Card>
      {me.value?.organiser && <Card title={t.forOrganisers}>{kindList(organisersKinds)}</Card>}
      <Quiet quiet={quiet} change={(hours) => save({ quiet: hours })} />
    </>
  );
}

function OtherDevices({ devices, reload }: { devices: PushDevice[]; reload: () => void }): VNode | null {
  const action = useAction();
  if (devices.length === 0) return null;
  return (
    <Card title={t.others}>
      <ul class="list">
        {devices.map(({ id, label, added }) => (
          <li key={id} class="row spread">
            <span>
              <strong>{label || t.unnamed}</strong> <span class="muted small">{date(added)}</span>
            </span>
            <Button
              kind="danger"
              size="small"
              busy={action.busy}
              onClick={() => action.run(() => removeDevice(id).then(reload))}
            >
              {t.remove}
            </Button>
          </li>
        ))}
      </ul>
      <ErrorNotice error={action.error} />
    </Card>
  );
}

export default function NotificationsPage(): VNode {
  const loaded = useGet<Push>('/me/push');
  const { reload } = loaded;
  return (
    <Page title={t.title} lead={t.lead}>
      <Loading of={loaded}>
        {(push) =>
          push.available ? (
            <>
              <Card title={t.thisDevice}>
                <ThisDevice push={push} reload={reload} />
              </Card>
              {push.devices.length > 0 && <Choices push={push} />}
              <OtherDevices devices={push.devices.filter(({ id }) => id !== thisDevice.value?.id)} reload={reload} />
              <Card title={t.iphone}>
                <ol class="steps">
                  {t.iphoneSteps.map((step) => (
                    <li key={step}>{step}</li>
                  ))}
                </ol>
              </Card>
            </>
          ) : (
            <Notice>{t.unavailable}</Notice>
          )
        }
      </Loading>
    </Page>
  );
}
