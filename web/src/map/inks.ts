import type { Theme } from '../app/theme';

/** The map's colours in each theme. */
export const inks = {
  light: {
    land: '#f3ead6',
    water: '#bfd8dc',
    green: '#dfe3bd',
    road: '#fffdf7',
    railway: '#b3a58c',
    ferry: '#7fa8b3',
    building: '#e6d9bf',
    visited: '#8a5a2b',
    ink: '#2e2117',
    halo: '#fffaf0',
  },
  dark: {
    land: '#1f1914',
    water: '#172a30',
    green: '#212617',
    road: '#453a2f',
    railway: '#6b5e50',
    ferry: '#3f6672',
    building: '#2b231c',
    visited: '#a9773f',
    ink: '#fff3dc',
    halo: '#1a1511',
  },
} as const;

export type Inks = (typeof inks)[Theme];
