import { type DomNode, findLowerBound } from '../dom/dom-node.ts';
import { getFirstText, getNumberPattern } from './labels.ts';
import { getShallowSignature, getSimpleSelector } from './similarity.ts';

const MAX_LEADING_NODES = 2;
const MIN_RECORD_SHARE = 0.8;

/**
 * Returns the keys of the nodes that precede each run's start but belong to its record, such as a date above a title.
 * Such a node ends every run except the last, and also precedes the first run.
 */
export function findLeadingKeys(runs: DomNode[][]): string[] {
  const [firstRun = [], lastRun = []] = [runs[0], runs.at(-1)];
  const keys: string[] = [];
  for (
    let node = getPreviousSibling(firstRun[0]);
    node && keys.length < MAX_LEADING_NODES;
    node = getPreviousSibling(node)
  ) {
    const key = getNodeKey(node);
    const countMatches = (run: DomNode[]): number => run.filter((other) => getNodeKey(other) === key).length;
    const endsWithKey = (run: DomNode[]): boolean => {
      const tail = run.slice(1).at(-1 - keys.length);
      return tail !== undefined && getNodeKey(tail) === key;
    };
    if (!key || countMatches(lastRun) >= countMatches(firstRun)) break;
    if (runs.slice(0, -1).filter(endsWithKey).length < (runs.length - 1) * MIN_RECORD_SHARE) break;
    keys.push(key);
  }
  return keys;
}

/** Moves the preceding siblings that match `keys`, nearest first, to the start of each run. */
export function moveLeadingNodes(runs: DomNode[][], keys: string[]): DomNode[][] {
  if (keys.length === 0) return runs;
  const startNodes = new Set(runs.map(([node]) => node));
  const leadingLists = runs.map(([start]) => {
    const nodes: DomNode[] = [];
    for (const key of keys) {
      const node = getPreviousSibling(nodes[0] ?? start);
      if (node && !startNodes.has(node) && getNodeKey(node) === key) nodes.unshift(node);
    }
    return nodes;
  });
  const movedNodes = new Set(leadingLists.flat());
  return runs.map((run, index) => [...(leadingLists[index] ?? []), ...run.filter((node) => !movedNodes.has(node))]);
}

/** Returns "" for a node that neither a class nor a leading number distinguishes from an introduction. */
function getNodeKey(node: DomNode): string {
  const signature = getShallowSignature(node);
  if (signature.classes.length > 0 || node.tag === 'img' || node.tag === 'time') return getSimpleSelector(signature);
  const pattern = getNumberPattern(getFirstText(node));
  return pattern && `${node.tag} ${pattern}`;
}

function getPreviousSibling(node: DomNode | undefined): DomNode | undefined {
  const siblings = node?.parent?.children ?? [];
  let position = findLowerBound(siblings, node?.index ?? 0) - 1;
  while (siblings[position]?.hasContent === false) position--;
  return siblings[position];
}
