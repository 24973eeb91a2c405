import type { ReactNode } from 'react';
import { isHttpUrl } from './http-url.ts';

/** Renders the untrusted `url` as a link if it is an HTTP(S) URL, and as plain text otherwise. */
export function ExternalLink({ url }: { url: string }): ReactNode {
  if (!isHttpUrl(url)) return url;
  return (
    <a href={url} target="_blank" rel="noreferrer">
      {url}
    </a>
  );
}
