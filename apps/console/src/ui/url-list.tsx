import { type ReactNode, useState } from 'react';
import { ExternalLink } from './external-link.tsx';

const INITIAL_URL_COUNT = 5;

export function UrlList({ urls }: { urls: string[] }): ReactNode {
  const [visibleCount, setVisibleCount] = useState(INITIAL_URL_COUNT);
  return (
    <ul className="url-list">
      {urls.slice(0, visibleCount).map((url, index) => (
        <li key={index}>
          <ExternalLink url={url} />
        </li>
      ))}
      {urls.length > visibleCount && (
        <li>
          <button type="button" className="button" onClick={() => setVisibleCount(visibleCount * 20)}>
            Show more
          </button>
        </li>
      )}
    </ul>
  );
}
