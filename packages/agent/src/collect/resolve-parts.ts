import { getDetailUrls } from '@trawl/extract/mapping/column-sources';
import { createControlParts, createLinkParts, type ListPart } from '@trawl/extract/mapping/list-parts';
import type { ViewTransformer } from '@trawl/extract/mapping/transform-views';
import type { PageStore, StoredPage } from '@trawl/extract/page-store';
import { describeStatus } from '@trawl/extract/pagination/describe-status';
import { createPaginator, type PaginatorOptions } from '@trawl/extract/pagination/paginator';
import type { RecordSet, Target } from '@trawl/reader/page-view';
import { normalizeId } from '../text.ts';
import { requirePage } from '../tools/sources.ts';
import { ToolError } from '../tools/tool-error.ts';

/** What the ids of `each` refer to. */
export interface PartSources {
  links: { label: string; url: string }[];
  controls: Target[];
  /** The page of `controls`. */
  controlPage?: StoredPage;
  /** Set if a record set of links may have more rows than were read. */
  incompleteReason?: string;
}

type IndexOptions = Pick<PaginatorOptions, 'loader' | 'deadline'>;

/** Resolves record sets of links, links, URLs, drop-downs and tabs. A record set is paginated. */
export async function resolvePartSources(
  references: string[],
  pageStore: PageStore,
  options: IndexOptions,
): Promise<PartSources> {
  const sources: PartSources = { links: [], controls: [] };
  for (const reference of references) {
    if (/^https?:\/\//.test(reference)) {
      sources.links.push({ label: reference, url: reference });
      continue;
    }
    const id = normalizeId(reference);
    const page = requirePage(pageStore, id);
    const { recordSets, targets, url: pageUrl } = page.view;
    const set = recordSets.find((candidate) => candidate.id === id);
    const target = targets.find((candidate) => candidate.id === id);
    if (set) await addRowLinks(sources, page, set, options);
    else if (!target || !['link', 'button', 'select', 'checkbox'].includes(target.kind))
      throw new ToolError(`each takes record sets of links, links, tabs and drop-downs, and ${id} is none of these.`);
    else if (target.url && !target.url.startsWith(`${pageUrl.split('#')[0]}#`))
      sources.links.push({ label: target.label, url: target.url });
    else {
      sources.controls.push(target);
      sources.controlPage = page;
    }
  }
  return sources;
}

/** The parts take over the tab of `controlPage`, which no longer shows that page afterwards. */
export function createParts(
  { links, controls, controlPage }: PartSources,
  { loader, transformTab }: ViewTransformer,
): ListPart[] {
  if (!controlPage) return createLinkParts(links, loader);
  const { tab, view } = controlPage;
  if (!tab) throw new ToolError('The page of these controls is closed. Open it again.');
  controlPage.tab = null;
  return [...createControlParts(controls, { view, tab: transformTab(tab) }), ...createLinkParts(links, loader)];
}

async function addRowLinks(
  sources: PartSources,
  page: StoredPage,
  set: RecordSet,
  options: IndexOptions,
): Promise<void> {
  const paginator = createPaginator({ ...options, start: page, set, onStartTabChanged: () => (page.tab = null) });
  const status = await paginator.collectRecords(Infinity);
  await paginator.close();
  if (status?.kind === 'truncated')
    throw new ToolError(`The links of ${set.id} were not all read: ${describeStatus(status)}.`);
  if (status?.kind === 'possibly_incomplete') sources.incompleteReason ??= describeStatus(status);
  for (const [index, url] of getDetailUrls(paginator.records, paginator).entries()) {
    const label = paginator.records[index]?.cells.find((cell) => cell?.url === url && cell?.text !== url)?.text;
    if (url) sources.links.push({ label: label ?? url, url });
  }
}
