import type { ComponentType, VNode } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import SignInPage from '../entry/SignInPage';
import { app as t } from '../i18n/texts';
import { Button, Empty, ErrorNotice, Page, Spinner, Toasts } from '../ui';
import { Banners } from './Banners';
import { mayOpen, Nav } from './Nav';
import { address, matchPath, type PageProps } from './router';
import { routes, type Route } from './routes';
import { me, refreshSession, server, sessionError, sessionKnown } from './session';

/** More lists the other routes, so it cannot be one of them. */
const pages: readonly Route[] = [
  ...routes,
  { path: '/more', title: () => t.more, access: 'open', load: () => import('./MorePage') },
];

function DeadEnd({ title }: { title: string }): VNode {
  return (
    <Page title={title}>
      <p>
        <a href="#/">{t.toMap}</a>
      </p>
    </Page>
  );
}

function LazyPage({ route, ...props }: PageProps & { route: Route }): VNode {
  const [loaded, setLoaded] = useState<{ default: ComponentType<PageProps> } | 'failed'>();
  const [crash] = useErrorBoundary((error) => console.error(error)) as [unknown, unknown];
  useEffect(() => {
    route.load().then(setLoaded, () => setLoaded('failed'));
  }, [route]);

  if (loaded === 'failed' || crash) {
    return (
      <Empty title={t.pageFailed}>
        <Button onClick={() => location.reload()}>{t.reload}</Button>
      </Empty>
    );
  }
  return loaded ? <loaded.default {...props} /> : <Spinner />;
}

function CurrentPage(): VNode {
  const { path, query } = address.value;
  const route = pages.find((candidate) => matchPath(candidate.path, path));
  const title = [route?.title(), server.value?.name].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    document.querySelector('main')?.scrollTo(0, 0);
  }, [path]);

  if (!route) return <DeadEnd title={t.notFound} />;
  if (!mayOpen(route)) return me.value ? <DeadEnd title={t.organisersOnly} /> : <SignInPage />;
  return <LazyPage key={route.path} route={route} params={matchPath(route.path, path) ?? {}} query={query} />;
}

export function App(): VNode {
  if (!sessionKnown.value) return <Spinner />;
  if (!server.value) {
    return (
      <main>
        <Page title="Comarca">
          <ErrorNotice error={sessionError.value} onRetry={() => void refreshSession()} />
        </Page>
      </main>
    );
  }
  return (
    <div class="shell">
      <Nav />
      <div class="stage">
        <Banners />
        {/* It scrolls, so the keyboard must be able to reach it. */}
        <main tabIndex={0}>
          <CurrentPage />
        </main>
      </div>
      <Toasts />
    </div>
  );
}
