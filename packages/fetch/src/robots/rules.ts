import robotsParser from 'robots-parser';
import { PRODUCT_TOKEN } from '../user-agent.ts';

// The package's type declarations have a default export that its CommonJS build lacks.
const parseRobots = robotsParser as unknown as typeof robotsParser.default;

const MAX_CRAWL_DELAY_S = 3600;

/** The rules of one origin's robots.txt that apply to `PRODUCT_TOKEN`. */
export interface RobotsRules {
  isAllowed(url: string): boolean;
  crawlDelayMs: number;
  sitemapUrls: string[];
}

interface RobotsRecord {
  name: string;
  value: string;
}

/**
 * Parses `contents` according to RFC 9309. `robots-parser` ends a group at any other record and compares percent-encoded
 * octets literally, so it receives only the group records, with normalized paths.
 */
export function parseRobotsRules(origin: string, contents: string): RobotsRules {
  const records = contents.split(/[\r\n]+/).flatMap((line) => {
    const [, name, value = ''] = /^\s*(user-agent|(?:dis)?allow|crawl-delay)\s*:([^#]*)/i.exec(line) ?? [];
    return name ? [{ name: name.toLowerCase(), value: value.trim() }] : [];
  });
  const parseRecords = (selectedRecords: RobotsRecord[]): ReturnType<typeof parseRobots> =>
    parseRobots(`${origin}/robots.txt`, formatRecords(selectedRecords));

  const pathRules = parseRecords(
    records
      .filter(({ name }) => name !== 'crawl-delay')
      .map(({ name, value }) => ({ name, value: name === 'user-agent' ? value : normalizePattern(value) })),
  );
  const crawlDelayS = parseRecords(records).getCrawlDelay(PRODUCT_TOKEN) ?? 0;
  const sitemapLines = [...contents.matchAll(/^[ \t]*sitemap[ \t]*:[ \t]*(\S+)/gim)];
  return {
    sitemapUrls: sitemapLines.flatMap(([, href = '']) => URL.parse(href, origin)?.href ?? []),
    crawlDelayMs: Math.ceil(Math.min(Math.max(crawlDelayS, 0), MAX_CRAWL_DELAY_S) * 1000),
    isAllowed(url) {
      const parsedUrl = new URL(url);
      parsedUrl.hash = '';
      // `search` omits the `?` of an empty query.
      const path = normalizePath(parsedUrl.pathname + (parsedUrl.search || (parsedUrl.href.endsWith('?') ? '?' : '')));
      return path === '/robots.txt' || !pathRules.isDisallowed(origin + path, PRODUCT_TOKEN);
    },
  };
}

/** Merges the other crawlers of each group, because `robots-parser` copies every rule for every `User-agent` line. */
function formatRecords(records: RobotsRecord[]): string {
  const groupAgents = new Set<string>();
  const lines = records.flatMap(({ name, value }) => {
    if (name !== 'user-agent') {
      groupAgents.clear();
      return `${name}:${value}`;
    }
    const token = /^(\*(?!\S)|[a-z_-]*)/.exec(value.toLowerCase())?.[0];
    const agent = token === '*' || token === PRODUCT_TOKEN.toLowerCase() ? token : 'other';
    if (groupAgents.has(agent)) return [];
    groupAgents.add(agent);
    return `${name}:${agent}`;
  });
  return lines.join('\n');
}

/** Normalizes the literal parts of `pattern`, keeping each `*` and a final `$`. */
function normalizePattern(pattern: string): string {
  const anchor = pattern.endsWith('$') ? '$' : '';
  return pattern.replace(/\$$/, '').split('*').map(normalizePath).join('*') + anchor;
}

/** Decodes unreserved characters, and encodes those that have both spellings in URLs or a meaning in patterns. */
function normalizePath(path: string): string {
  return path.replace(/%[\da-f]{2}|[^\w.~/?&=:@!+,;()%-]/giu, (match) => {
    if (!match.startsWith('%')) return Buffer.from(match).toString('hex').toUpperCase().replace(/../g, '%$&');
    const character = String.fromCharCode(Number.parseInt(match.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : match.toUpperCase();
  });
}
