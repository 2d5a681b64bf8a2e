import { locale } from './locale';

export function number(value: number, maximumFractionDigits = 2): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits });
}

/** With its sign: +3, −0.25. */
export function signed(value: number): string {
  return value.toLocaleString(locale.value, { maximumFractionDigits: 2, signDisplay: 'exceptZero' }).replace('-', '−');
}

export function percent(fraction: number): string {
  return fraction.toLocaleString(locale.value, { style: 'percent', maximumFractionDigits: 1 });
}

export function distance(metres: number): string {
  return metres < 1000 ? `${number(metres, 0)} m` : `${number(metres / 1000, 1)} km`;
}

export function duration(seconds: number): string {
  const minutes = Math.max(0, Math.round(seconds / 60));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return `${Math.round(hours / 24)} d`;
  if (hours === 0) return `${minutes} min`;
  return minutes % 60 === 0 ? `${hours} h` : `${hours} h ${minutes % 60} min`;
}

/** Times are Unix seconds, shown on the device's own clock. */
export function timeOfDay(time: number): string {
  return new Date(time * 1000).toLocaleTimeString(locale.value, { timeStyle: 'short' });
}

export function date(time: number): string {
  const day = new Date(time * 1000);
  const thisYear = day.getFullYear() === new Date().getFullYear();
  return day.toLocaleDateString(locale.value, {
    ...(thisYear ? { weekday: 'short' } : { year: 'numeric' }),
    day: 'numeric',
    month: 'short',
  });
}

export function dateAndTime(time: number): string {
  return `${date(time)}, ${timeOfDay(time)}`;
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(locale.value).format(items);
}
