import { memoizeByObject } from '@trawl/reader/memoize';
import type { Selector, Step } from '../locators/locator.ts';
import { readSource } from '../locators/node-text.ts';
import { getPageScope, type IndexedNode, type PageIndex } from '../locators/page-index.ts';
import { applyStep } from '../locators/read-locator.ts';
import type { ValuePlan } from './plan.ts';
import { type LocatorResult, readCandidate, selectValues } from './read-candidate.ts';

export type Match = ValuePlan['locators'][number] & LocatorResult;

/** A node of the trie of selector steps. */
interface TrieEntry {
  selector: Extract<Selector, { steps: Step[] }>;
  step: Step;
  /** The index of the previous step's entry. Undefined for a first step. */
  parentIndex: number | undefined;
}

interface CompiledLocators {
  /** A parent precedes its children. */
  trie: TrieEntry[];
  /** Locators with equal `readerIndex` give equal results for equal nodes. `trieIndex` is undefined without steps. */
  locators: (ValuePlan['locators'][number] & { trieIndex: number | undefined; readerIndex: number })[];
}

const NO_NODES: IndexedNode[] = [];

const compileLocators = memoizeByObject((entries: ValuePlan['locators']): CompiledLocators => {
  const trie: TrieEntry[] = [];
  const trieIndexes = new Map<string, number>();
  const readerIndexes = new Map<string, number>();

  function addSelector(selector: TrieEntry['selector']): number | undefined {
    const { steps, ...start } = selector;
    let parentIndex: number | undefined;
    for (const step of steps) {
      const key = JSON.stringify([parentIndex ?? start, step]);
      if (!trieIndexes.has(key)) trieIndexes.set(key, trie.push({ selector, step, parentIndex }) - 1);
      parentIndex = trieIndexes.get(key);
    }
    return parentIndex;
  }

  const locators = entries.map(({ locator, isConfirmed }) => {
    const { selector, ...reader } = locator;
    const readerKey = JSON.stringify(reader);
    const readerIndex = readerIndexes.get(readerKey) ?? readerIndexes.size;
    readerIndexes.set(readerKey, readerIndex);
    return { locator, isConfirmed, trieIndex: 'steps' in selector ? addSelector(selector) : undefined, readerIndex };
  });
  return { trie, locators };
});

/**
 * Gives the results of `readCandidate` for all locators of `plan`. They mostly share steps and match the same node, so
 * each step is applied once, and each node is read once per transform.
 */
export function readValueLocators(plan: ValuePlan, page: PageIndex): Match[] {
  const { trie, locators } = compileLocators(plan.locators);
  const scope = getPageScope(page);
  const nodeLists: IndexedNode[][] = [];
  for (const { selector, step, parentIndex } of trie) {
    const previousNodes = parentIndex === undefined ? undefined : nodeLists[parentIndex];
    nodeLists.push(previousNodes?.length === 0 ? NO_NODES : applyStep(selector, step, previousNodes, scope));
  }

  const results = new Map<number | string, LocatorResult>();
  function readLocator({ locator, trieIndex, readerIndex }: CompiledLocators['locators'][number]): LocatorResult {
    if (trieIndex === undefined) return readCandidate(locator, page, plan);
    const nodes = nodeLists[trieIndex] ?? NO_NODES;
    const key =
      nodes.length > 1
        ? `${readerIndex} ${nodes.map(({ index }) => index).join()}`
        : (nodes[0]?.index ?? -1) * locators.length + readerIndex;
    let result = results.get(key);
    if (result) return result;
    result = selectValues(locator, { nodes, texts: nodes.map((node) => readSource(node, locator)) }, page, plan);
    results.set(key, result);
    return result;
  }

  return locators.map((entry) => {
    // Spreading is several times slower, and a crawl reads hundreds of locators per page.
    const { locator, isConfirmed } = entry;
    const { texts, nodes, isAmbiguous, hasDuplicates, excludedNodes, hasUnknownMember } = readLocator(entry);
    return { locator, isConfirmed, texts, nodes, isAmbiguous, hasDuplicates, excludedNodes, hasUnknownMember };
  });
}
