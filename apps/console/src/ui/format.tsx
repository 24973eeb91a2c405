import { type ReactNode, useEffect, useState } from 'react';

export function formatCount(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function formatUrls(firstUrl: string, urlCount: number): string {
  return urlCount > 1 ? `${firstUrl} and ${(urlCount - 1).toLocaleString('en')} more` : firstUrl;
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.max(0, Math.round(ms))} ms`;
  if (ms < 60_000) return `${(ms / 1000).toFixed(1)} s`;
  if (ms >= 3_600_000) return `${Math.floor(ms / 3_600_000)} h ${Math.floor(ms / 60_000) % 60} min`;
  return `${Math.floor(ms / 60_000)} min ${Math.floor(ms / 1000) % 60} s`;
}

/** Renders the duration between `from` and `to`. While `to` is null, uses the current time and updates every 100 ms. */
export function ElapsedTime({ from, to }: { from: string; to: string | null }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (to) return undefined;
    const timer = setInterval(() => setNow(Date.now()), 100);
    return () => clearInterval(timer);
  }, [to]);
  return formatDuration((to ? Date.parse(to) : now) - Date.parse(from));
}

export function Timestamp({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return (
    <time dateTime={at} title={at}>
      {date.toLocaleString(undefined, { year, month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })}
    </time>
  );
}
