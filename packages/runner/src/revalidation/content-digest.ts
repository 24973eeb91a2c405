import { hash } from 'node:crypto';
import { normalizeUrl } from '@trawl/discovery/urls';
import { getElement, getNodeText, getNodeUrl, VALUE_ATTRIBUTES } from '@trawl/extract/locators/node-text';
import type { PageIndex } from '@trawl/extract/locators/page-index';
import type { LoadResult } from '@trawl/fetch/page-loader';
import { memoizeByObject } from '@trawl/reader/memoize';
import type { PageView } from '@trawl/reader/page-view';
import { normalizeNotices } from '../plans/recording-loader.ts';

/** The number of an id depends on the pages that the job has read before. Page text of this form is escaped. */
const MARKER_ID = /(?<!\\)(\[\/?[LIBTSCFR])\d+(?=[\] :])/g;
const URL_WITH_PARAMETERS = /https?:\/\/[^\s"#?;[\]\\]+[?;][^\s"#[\]\\]+/g;
const NONCE_PARAMETER = /(?<=[?&](?:\w*nonce|_?[cx]srf\w*|_token|authenticity_token|sesskey|form_key)=)[^&]*/gi;
const NONCE_META_NAME = /nonce|[cx]srf|token|trace|request/;

function digestContent(content: unknown[]): string {
  const json = JSON.stringify(content)
    .replace(MARKER_ID, '$1')
    .replace(URL_WITH_PARAMETERS, (href) => (normalizeUrl(href) ?? href).replace(NONCE_PARAMETER, ''));
  return hash('sha1', json, 'base64url');
}

/** Digests everything that the model can read from a page, without ids, nonces and tracking parameters. */
const computeViewDigest = memoizeByObject(({ url, title, text, folds, recordSets, targets }: PageView): string =>
  digestContent([
    url,
    title,
    text,
    folds.map((fold) => fold.text),
    recordSets.map(({ records }) => records.map((record) => [record.text, record.cells])),
    targets.map((target) => target.url),
  ]),
);

/** Digests everything that a locator can read from a page. Raw HTML that renders as in Chromium has the same digest. */
export function computeIndexDigest({ model: { url, title, data }, root, nodes }: PageIndex): string {
  const attributeValues: string[] = [];
  for (const node of nodes) {
    const element = getElement(node);
    if (!element?.attributes) continue;
    for (const value of [getNodeUrl(node), ...VALUE_ATTRIBUTES.map((name) => element.getAttribute(name))])
      if (value) attributeValues.push(value);
  }
  const meta = Object.entries(data.meta).filter(([name]) => !NONCE_META_NAME.test(name));
  return digestContent([url, title, getNodeText(root), attributeValues, data.jsonLd, data.microdata, meta]);
}

/** Returns a digest that is equal for two loads or actions that tell the model the same. */
export function computeLoadDigest(result: LoadResult): string {
  if (result.kind === 'failed') return `${result.reason} ${result.status ?? ''}`;
  const { view, status, isPartial = false, failedRequest, atEnd, isCaptureDeferred = false } = result;
  const state = [status, isPartial, Boolean(failedRequest), atEnd, isCaptureDeferred, normalizeNotices(result)];
  return hash('sha1', computeViewDigest(view) + JSON.stringify(state), 'base64url');
}
