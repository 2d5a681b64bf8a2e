import { inFull } from './locale';

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** Android writes `es_US`. */
const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);

/** Whether it is of a region other than the language's main one, as American Spanish is. */
const isAbroad = ([language = '', region]: string[]): boolean =>
  !!region && region !== inFull(language)?.region?.toLowerCase();

/**
 * The voice for a locale: one of its own region, else one that is likewise at home or abroad, else any of its language.
 * One on the device comes before all that need the network, which fall silent with no signal.
 */
export function pickVoice<T extends Voice>(voices: readonly T[], locale: string): T | undefined {
  const wanted = partsOf(locale);
  const fit = ({ lang, localService }: Voice): number => {
    const offered = partsOf(lang);
    const isSameSide = isAbroad(offered) === isAbroad(wanted);
    return (localService ? 4 : 0) + (offered[1] === wanted[1] ? 2 : 0) + (isSameSide ? 1 : 0);
  };
  return voices
    .filter(({ lang }) => partsOf(lang)[0] === wanted[0])
    .sort((a, b) => fit(b) - fit(a) || Number(b.default) - Number(a.default))[0];
}
