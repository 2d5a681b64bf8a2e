import {
  Bell,
  Castle,
  CircleHelp,
  Compass,
  Flag,
  FlaskConical,
  Footprints,
  Layers,
  ListChecks,
  Map as MapIcon,
  Megaphone,
  PencilRuler,
  Radio,
  Route as RouteIcon,
  Shield,
  Trophy,
  UserRound,
  Users,
  Watch,
  type LucideIcon,
} from 'lucide-preact';
import SignInPage from '../entry/SignInPage';
import type { ComponentType } from 'preact';
import { app as t } from '../i18n/texts';
import { inbox } from './inbox';
import type { PageProps } from './router';

/** `map` is members, or anyone if the host has opened the map. */
export type Access = 'open' | 'map' | 'member' | 'organiser';

export interface Route {
  path: string;
  title: () => string;
  access: Access;
  load: () => Promise<{ default: ComponentType<PageProps> }>;
  /** `bar` is the phone's bottom bar; the other groups are under More, and in the side rail of a wide screen. */
  nav?: { group: 'bar' | 'player' | 'makers'; icon: LucideIcon };
  /** How many things wait for the player there. It shows on the page's link, and on More. */
  waiting?: () => number;
}

/** Every page but More, in the order of the navigation. */
export const routes: readonly Route[] = [
  {
    path: '/',
    title: () => t.map,
    access: 'map',
    load: () => import('../map/MapPage'),
    nav: { group: 'bar', icon: MapIcon },
  },
  {
    path: '/walk',
    title: () => t.walk,
    access: 'member',
    load: () => import('../live/LivePage'),
    nav: { group: 'bar', icon: Footprints },
  },
  {
    path: '/walks',
    title: () => t.walks,
    access: 'member',
    load: () => import('../walks/WalksPage'),
    nav: { group: 'bar', icon: RouteIcon },
  },
  {
    path: '/leaderboard',
    title: () => t.leaderboard,
    access: 'map',
    load: () => import('../leaderboard/LeaderboardPage'),
    nav: { group: 'bar', icon: Trophy },
  },
  { path: '/leaderboard/me', title: () => t.totals, access: 'member', load: () => import('../leaderboard/TotalsPage') },
  {
    path: '/leaderboard/seasons',
    title: () => t.seasons,
    access: 'map',
    load: () => import('../leaderboard/SeasonsPage'),
  },
  {
    path: '/leaderboard/seasons/:number',
    title: () => t.seasons,
    access: 'map',
    load: () => import('../leaderboard/SeasonMapPage'),
  },
  {
    path: '/plan',
    title: () => t.plan,
    access: 'member',
    load: () => import('../plan/PlanPage'),
    nav: { group: 'player', icon: Compass },
  },
  {
    path: '/notices',
    title: () => t.notices,
    access: 'member',
    load: () => import('../notices/NoticesPage'),
    nav: { group: 'player', icon: Megaphone },
    waiting: () => inbox.value.new_notices,
  },
  {
    path: '/teams',
    title: () => t.teams,
    access: 'member',
    load: () => import('../teams/TeamsPage'),
    nav: { group: 'player', icon: Shield },
  },
  {
    path: '/help',
    title: () => t.help,
    access: 'open',
    load: () => import('../help/HelpPage'),
    nav: { group: 'player', icon: CircleHelp },
  },
  {
    path: '/trackers/:app?',
    title: () => t.trackers,
    access: 'member',
    load: () => import('../trackers/TrackersPage'),
    nav: { group: 'player', icon: Radio },
  },
  {
    path: '/sync',
    title: () => t.sync,
    access: 'member',
    load: () => import('../sync/SyncPage'),
    nav: { group: 'player', icon: Watch },
  },
  { path: '/shared', title: () => t.walks, access: 'member', load: () => import('../share/SharedPage') },
  {
    path: '/notifications',
    title: () => t.notifications,
    access: 'member',
    load: () => import('../notifications/NotificationsPage'),
    nav: { group: 'player', icon: Bell },
  },
  {
    path: '/account',
    title: () => t.account,
    access: 'member',
    load: () => import('../account/AccountPage'),
    nav: { group: 'player', icon: UserRound },
  },
  { path: '/account/base', title: () => t.account, access: 'member', load: () => import('../account/BasePage') },
  { path: '/organiser/club', title: () => t.organiser, access: 'organiser', load: () => import('../setup/SetupPage') },
  {
    path: '/organiser/:player?',
    title: () => t.organiser,
    access: 'organiser',
    load: () => import('../organiser/OrganiserPage'),
    nav: { group: 'player', icon: Users },
  },
  {
    path: '/review',
    title: () => t.review,
    access: 'organiser',
    load: () => import('../review/ReviewPage'),
    nav: { group: 'player', icon: ListChecks },
    waiting: () => inbox.value.to_review,
  },
  { path: '/sign-in', title: () => t.signIn, access: 'open', load: () => Promise.resolve({ default: SignInPage }) },
  { path: '/join/:token?', title: () => t.join, access: 'open', load: () => import('../entry/JoinPage') },
  { path: '/reset/:token', title: () => t.reset, access: 'open', load: () => import('../entry/ResetPage') },
  {
    path: '/delves',
    title: () => t.delves,
    access: 'open',
    load: () => import('../delve/DelvesPage'),
    nav: { group: 'bar', icon: Castle },
  },
  { path: '/delves/:id', title: () => t.delves, access: 'open', load: () => import('../delve/DelvePage') },
  {
    path: '/borders',
    title: () => t.borders,
    access: 'open',
    load: () => import('../borders/BordersPage'),
    nav: { group: 'makers', icon: Flag },
  },
  {
    path: '/dungeon',
    title: () => t.dungeon,
    access: 'open',
    load: () => import('../delve/DungeonPage'),
    nav: { group: 'makers', icon: Layers },
  },
  {
    path: '/editor/:mode?',
    title: () => t.editor,
    access: 'open',
    load: () => import('../editor/EditorPage'),
    nav: { group: 'makers', icon: PencilRuler },
  },
  {
    path: '/level/:mode?',
    title: () => t.testLevel,
    access: 'open',
    load: () => import('../delve/LevelPage'),
    nav: { group: 'makers', icon: FlaskConical },
  },
];
