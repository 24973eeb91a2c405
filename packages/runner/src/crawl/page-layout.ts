import type { PageIndex } from '@trawl/extract/locators/page-index';
import { findNewBlocks } from '@trawl/extract/plans/competing-blocks';
import { listBlocks } from '@trawl/extract/plans/page-blocks';
import { type FieldPlan, isTemplateReady, type Plan } from '@trawl/extract/plans/plan';
import { readCandidate } from '@trawl/extract/plans/read-candidate';
import type { ElementTree } from '@trawl/reader/model/packed-tree';

const MIN_LISTING_LINKS = 5;
const MIN_LISTING_LINK_DENSITY = 0.3;

/** What decides whether a page resembles those without a record. */
export interface PageLayout {
  /** The signatures of the blocks of the main content, and the plan's fields of which the page shows a sign. */
  features: Set<string>;
  /** True if the plan's locators find most of its fields. */
  hasMostFields: boolean;
  /** True if the main content is mostly links. */
  isListing: boolean;
  /** True if the plan has learned the layout of pages with a record. */
  hasReadyPlan: boolean;
}

export function describeLayout(page: PageIndex, { templates }: Plan): PageLayout {
  const blocks = listBlocks(page).filter(({ node }) => node.domNodes[0]?.isInBoilerplate === false);
  const features = new Set(blocks.map(({ signature }) => signature));
  const readyTemplates = templates.filter(isTemplateReady);
  let hasMostFields = false;
  for (const template of readyTemplates) {
    const fields = template.fields.filter(({ pageIndex }) => pageIndex === 0);
    const locatedFields = fields.filter((field) => isLocated(field, page));
    hasMostFields ||= locatedFields.length > 1 && locatedFields.length * 2 > fields.length;
    for (const { pointer } of locatedFields) features.add(`located ${pointer}`);
    for (const { pointer, blocks: profile } of fields)
      if (findNewBlocks(profile, page).length > 0) features.add(`candidate ${pointer}`);
  }
  return { features, hasMostFields, isListing: isListing(page.tree), hasReadyPlan: readyTemplates.length > 0 };
}

/** A position matches some element of any page, so it is no sign of a value. */
function isLocated({ values }: FieldPlan, page: PageIndex): boolean {
  return values.some((value) =>
    value.locators.some(
      ({ locator, isConfirmed }) =>
        isConfirmed && locator.selector.family !== 'position' && readCandidate(locator, page, value).texts.length > 0,
    ),
  );
}

/** Returns a text metric of the page without its boilerplate. */
export function measureContent(
  { root, nodes }: ElementTree,
  name: 'textLength' | 'linkTextLength' | 'linkCount',
): number {
  return nodes.reduce(
    (total, node) => (node.boilerplateLabel && !node.isHidden ? total - node[name] : total),
    root[name],
  );
}

function isListing(tree: ElementTree): boolean {
  return (
    measureContent(tree, 'linkCount') >= MIN_LISTING_LINKS &&
    measureContent(tree, 'linkTextLength') >= MIN_LISTING_LINK_DENSITY * measureContent(tree, 'textLength')
  );
}
