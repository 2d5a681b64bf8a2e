import { LogIn, Menu, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { app as t } from '../i18n/texts';
import { walking } from '../live/state';
import { Count } from '../ui';
import { address, matchPath } from './router';
import { routes, type Route } from './routes';
import { me, server } from './session';

export function mayOpen({ access }: Route): boolean {
  if (access === 'organiser') return me.value?.organiser === true;
  return access === 'open' || me.value !== null || (access === 'map' && server.value?.public_map === true);
}

interface NavLinkProps {
  path: string;
  icon: LucideIcon;
  label: string;
  waiting?: number;
}

function NavLink({ path, icon: Icon, label, waiting }: NavLinkProps): VNode {
  const here = address.value.path;
  const current = here === path || here.startsWith(`${path}/`);
  return (
    <a
      href={`#${path}`}
      class={path === '/walk' && walking.value ? 'recording' : undefined}
      aria-current={current ? 'page' : undefined}
    >
      <Icon size={22} aria-hidden="true" />
      <span>{label}</span>
      <Count of={waiting} />
    </a>
  );
}

/** Links to the pages of one group that this visitor may open. */
export function navLinks(group: NonNullable<Route['nav']>['group']): VNode[] {
  return routes.flatMap((route) => {
    if (route.nav?.group !== group || !mayOpen(route)) return [];
    const path = route.path.replace(/\/:.*/, '');
    return [<NavLink key={path} path={path} icon={route.nav.icon} label={route.title()} waiting={route.waiting?.()} />];
  });
}

export function Nav(): VNode {
  const makers = navLinks('makers');
  const underMore = routes.some(({ path, nav }) => nav && nav.group !== 'bar' && matchPath(path, address.value.path));
  const waitingUnderMore = routes
    .filter((route) => route.nav && route.nav.group !== 'bar' && mayOpen(route))
    .reduce((sum, route) => sum + (route.waiting?.() ?? 0), 0);
  return (
    <nav class="nav" aria-label={t.navigation}>
      <a class="nav-brand" href="#/">
        <img src="icon.svg" alt="" width={36} height={36} />
        <bdi>{server.value?.name}</bdi>
      </a>
      <div class="nav-bar">
        {navLinks('bar')}
        {!me.value && <NavLink path="/sign-in" icon={LogIn} label={t.signIn} />}
      </div>
      <div class="nav-rest">{navLinks('player')}</div>
      {makers.length > 0 && (
        <div class="nav-rest">
          <p class="eyebrow">{t.makers}</p>
          {makers}
        </div>
      )}
      <div class={underMore ? 'nav-more holds-current' : 'nav-more'}>
        <NavLink path="/more" icon={Menu} label={t.more} waiting={waitingUnderMore} />
      </div>
    </nav>
  );
}
