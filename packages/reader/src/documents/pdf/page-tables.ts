import { findAlignedRegions } from './aligned-regions.ts';
import { buildFragments, type Fragment, groupIntoLines, type TextLine } from './fragments.ts';
import { buildLayout, type TableLayout } from './layout.ts';
import type { PdfPageContent } from './load-pdf.ts';
import { findProse } from './prose.ts';
import { findRuledRegions } from './ruled-regions.ts';
import { rotateRuling, type Ruling } from './rulings.ts';

export interface TableRegion {
  layout: TableLayout;
  isRuled: boolean;
  /** The lines of the page above and below the region, without running headers and footers. */
  linesAbove: TextLine[];
  linesBelow: TextLine[];
}

/** The text of one page that runs in one direction. */
interface TextLayer {
  pageNumber: number;
  fragments: Fragment[];
  lines: TextLine[];
  rulings: Ruling[];
}

/** The number of lines at the top and at the bottom of a page that can be a running header or footer. */
const MARGIN_LINE_COUNT = 3;

/** Returns the candidate tables of each page, from the top down. */
export function findTableRegions(pages: PdfPageContent[]): TableRegion[][] {
  const layersByPage = pages.map(({ textItems, rulings: pageRulings }, pageIndex) =>
    [...Map.groupBy(textItems, ({ rotation }) => rotation)].map(([rotation, items]): TextLayer => {
      const rulings = pageRulings.map((ruling) => rotateRuling(ruling, rotation));
      const fragments = buildFragments(items, rulings);
      return { pageNumber: pageIndex + 1, fragments, lines: groupIntoLines(fragments), rulings };
    }),
  );
  const runningLines = findRunningLines(layersByPage.flat());
  return layersByPage.map((layers) => layers.flatMap((layer) => findLayerRegions(layer, runningLines)));
}

/**
 * Returns the lines in the page margins that recur at the same height, apart from a number that increases with the
 * page. `isNumbered` lines and footers are never table rows, whereas a recurring top line may be a table's header.
 */
function findRunningLines(layers: TextLayer[]): Map<TextLine, { isExcluded: boolean }> {
  const candidates = layers.flatMap(({ lines, pageNumber }) =>
    lines.flatMap((line, index) => {
      const isFooter = index >= Math.max(MARGIN_LINE_COUNT, lines.length - MARGIN_LINE_COUNT);
      if (index >= MARGIN_LINE_COUNT && index < lines.length - MARGIN_LINE_COUNT) return [];
      const text = line.fragments.map((fragment) => fragment.text).join('\t');
      const keyPrefix = `${Math.round(line.y)} `;
      const isCaption = /^\p{L}+\.? \d+[.:]? \p{L}/u.test(text) && !/\d\D*\d$/.test(text);
      const numberedKeys = Array.from(isCaption ? [] : text.matchAll(/\d+/g), ({ 0: digits, index: offset }) => ({
        line,
        key: `${keyPrefix}${text.slice(0, offset)}#${Number(digits) - pageNumber}${text.slice(offset + digits.length)}`,
        isExcluded: true,
      }));
      return [...numberedKeys, { line, key: keyPrefix + text, isExcluded: isFooter && isSeparated(lines, index) }];
    }),
  );
  const groups = [...Map.groupBy(candidates, ({ key }) => key).values()].filter((group) => group.length > 1);
  return new Map(groups.flat().map(({ line, isExcluded }) => [line, { isExcluded }]));
}

/** Returns true if a gap separates the line at `index` from the body of the page. */
function isSeparated(lines: TextLine[], index: number): boolean {
  const bottomLines = lines.slice(-MARGIN_LINE_COUNT - 1, index + 1);
  return bottomLines.slice(1).some(({ y, size }, offset) => (bottomLines[offset]?.y ?? y) - y > size * 2.5);
}

function findLayerRegions(
  { fragments, lines, rulings }: TextLayer,
  runningLines: ReturnType<typeof findRunningLines>,
): TableRegion[] {
  const excluded = new Set(lines.flatMap((line) => (runningLines.get(line)?.isExcluded ? line.fragments : [])));
  const prose = findProse(fragments);
  const ruledRegions = findRuledRegions(fragments, rulings, prose);
  const obstacles = new Set([...prose, ...ruledRegions.flat().flatMap((line) => line.fragments)]);
  const alignedRegions = findAlignedRegions(
    groupIntoLines(fragments.filter((fragment) => !obstacles.has(fragment) && !excluded.has(fragment))),
    [...obstacles],
    rulings,
  );
  const bodyLines = lines.filter((line) => !runningLines.has(line));
  return [...ruledRegions, ...alignedRegions]
    .sort(([a], [b]) => (b?.y ?? 0) - (a?.y ?? 0))
    .map((region) => ({
      layout: buildLayout(region, rulings),
      isRuled: ruledRegions.includes(region),
      linesAbove: bodyLines.filter(({ y, size }) => y > (region[0]?.y ?? 0) + size / 2),
      linesBelow: bodyLines.filter(({ y, size }) => y < (region.at(-1)?.y ?? 0) - size / 2),
    }));
}
