import { STATUS_CODES } from 'node:http';
import { BOT_CHECK_PATTERNS, BOT_CHECK_TITLE_PATTERNS } from '@trawl/lexicon/bot-checks';
import { buildAlternation } from '@trawl/lexicon/terms';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import { getPageText } from '@trawl/reader/model/page-text';
import type { PageView } from '@trawl/reader/page-view';
import { LoadError } from './errors.ts';

/** The size limits distinguish an interstitial from an article that quotes the same phrases. */
export const MAX_INTERSTITIAL_CHARS = 1500;
const MAX_INTERSTITIAL_LINKS = 8;
const MAX_EXCERPT_CHARS = 300;

const BOT_CHECK = new RegExp(buildAlternation(BOT_CHECK_PATTERNS), 'i');
const BOT_CHECK_TITLE = new RegExp(`^${buildAlternation(BOT_CHECK_TITLE_PATTERNS)}$`, 'i');

/** Markup that only Anubis's challenge and denial pages contain, whatever their language. Both have status 200. */
export const BOT_CHECK_SELECTOR = [
  'script#anubis_version',
  'script#anubis_challenge',
  'img#image[src*="/.within.website/x/cmd/anubis/"]',
].join();

/** Response headers with which Cloudflare, AWS WAF and Vercel mark a challenge. */
const BOT_CHECK_HEADERS = ['cf-mitigated', 'x-amzn-waf-action', 'x-vercel-mitigated'];

export function hasBotCheckHeader(headers: Headers): boolean {
  return BOT_CHECK_HEADERS.some((name) => /^(challenge|captcha)$/i.test(headers.get(name) ?? ''));
}

/** Returns false for a short page with navigation links or a multi-field form, even if it includes a captcha. */
export function hasMinimalContent({ text, targets }: PageView): boolean {
  const countTargets = (expectedKind: string): number =>
    targets.filter(({ kind, hidden }) => kind === expectedKind && !hidden).length;
  return (
    text.length < MAX_INTERSTITIAL_CHARS && countTargets('link') <= MAX_INTERSTITIAL_LINKS && countTargets('input') <= 1
  );
}

/** Returns a `LoadError` if the response is a bot check or has an HTTP error status, otherwise null. */
export function detectBlockedResponse(
  view: PageView | null,
  response: { url: string; status: number },
  { headers = new Headers(), hasBotCheckMarkup = false }: { headers?: Headers; hasBotCheckMarkup?: boolean } = {},
): LoadError | null {
  const { status } = response;
  const { title = '', text = '' } = view ?? {};
  const isBotCheck =
    hasBotCheckMarkup ||
    hasBotCheckHeader(headers) ||
    ((status >= 400 || (view !== null && hasMinimalContent(view))) &&
      (BOT_CHECK_TITLE.test(title) || BOT_CHECK.test(`${title}\n${text}`)));
  if (!isBotCheck && status < 400) return null;

  const statusLine = `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  const pageText = view ? getPageText(unpackTree(view.tree)) : '';
  const excerpt = pageText.replace(/\s+/g, ' ').trim().slice(0, MAX_EXCERPT_CHARS);
  const excerptSuffix = excerpt && ` It says: ${JSON.stringify(excerpt)}`;
  const createError = (reason: 'blocked' | 'http', cause: string): LoadError =>
    new LoadError(reason, `${cause}${excerptSuffix}`, response);

  if (isBotCheck) return createError('blocked', `Blocked by a bot check (${statusLine}), which Trawl does not evade.`);
  if (status === 401)
    return createError('blocked', `The site requires a login (${statusLine}), and Trawl never signs in.`);
  if (status === 403 || status === 451) return createError('blocked', `Blocked by the site (${statusLine}).`);
  return createError('http', `The site answered ${statusLine}.`);
}
