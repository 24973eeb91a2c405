import type { Selector, Step } from './locator.ts';
import { getScopePath, isClassMarker } from './node-paths.ts';
import { getNodeText } from './node-text.ts';
import type { IndexedNode, Scope } from './page-index.ts';
import { findPreviousSibling } from './read-locator.ts';
import { getMatchKey } from './words.ts';

type NodeSelector = Extract<Selector, { steps: Step[] }>;

const MAX_LABEL_CHARS = 40;
/** The number of levels above a value in which a label or a marker is searched. */
const MAX_CONTEXT_LEVELS = 6;
const MAX_MARKERS_PER_NODE = 4;
const MAX_EXCLUDED_MARKERS = 20;
const LABEL_TAGS = new Set(['dt', 'th', 'label']);

/** Returns the label, attribute and position selectors that match `node` in `scope`. */
export function proposeSelectors(node: IndexedNode, scope: Scope): NodeSelector[] {
  const path = getScopePath(node, scope);
  const getSiblings = (member: IndexedNode): IndexedNode[] =>
    member === path[0] ? scope.nodes : (member.parent?.children ?? []);
  const steps = path.map((member) => createPositionStep(member, getSiblings(member)));
  const tagSteps = path.map(({ tag }) => ({ tag }));
  const selectors: NodeSelector[] = [];

  for (const [level, member] of [...path.entries()].slice(-MAX_CONTEXT_LEVELS).reverse()) {
    const { tag, markers } = member;
    const laterSteps = steps.slice(level + 1);
    for (const label of findLabels(member, node))
      selectors.push({ family: 'label', ...label, steps: [{ tag }, ...laterSteps] });
    for (const marker of markers.slice(0, MAX_MARKERS_PER_NODE)) {
      selectors.push({ family: 'attributes', steps: [{ tag, marker }, ...laterSteps] });
    }
  }

  selectors.push({ family: 'position', isRooted: true, steps });
  for (const [level, member] of path.entries()) {
    const sameTagCount = getSiblings(member).filter(({ tag }) => tag === member.tag).length;
    const step = steps[level];
    if (!step || (level === 0 && scope.nodes.length === 1) || path.length - level > MAX_CONTEXT_LEVELS) continue;
    const fromEnd = { ...step, position: (step.position ?? 0) - sameTagCount };
    selectors.push({ family: 'position', isRooted: true, steps: steps.with(level, fromEnd) });
  }
  selectors.push({ family: 'position', isRooted: true, steps: tagSteps });
  selectors.push({ family: 'position', isRooted: false, steps: tagSteps.slice(-2) });
  return selectors;
}

/** Returns `selector`, and a variant for each step that matches all siblings, as the members of an array require. */
export function generalizeSelector(selector: NodeSelector): NodeSelector[] {
  const { steps } = selector;
  const variants = steps.flatMap(({ tag, position }, level) =>
    position === undefined || position < 0 ? [] : { ...selector, steps: steps.with(level, { tag }) },
  );
  return [...variants, selector];
}

function createPositionStep(node: IndexedNode, siblings: IndexedNode[]): Step {
  const sameTagNodes = siblings.filter(({ tag }) => tag === node.tag);
  const siblingMarkers = new Set(sameTagNodes.flatMap(({ markers }) => markers));
  const excludedMarkers = [...siblingMarkers]
    .filter((marker) => !node.markers.includes(marker) && isClassMarker(marker))
    .slice(0, MAX_EXCLUDED_MARKERS);
  return {
    tag: node.tag,
    position: sameTagNodes.indexOf(node),
    ...(excludedMarkers.length > 0 && { excludedMarkers }),
  };
}

/** `isExplicit` is true if markup or a colon identifies the text as a label. Other texts may be values of other fields. */
function findLabels(
  member: IndexedNode,
  node: IndexedNode,
): { relation: 'sibling' | 'prefix'; label: string; isExplicit: boolean }[] {
  const labels: ReturnType<typeof findLabels> = [];
  const previous = findPreviousSibling(member);
  const previousText = previous && previous.keyEnd - previous.keyStart <= MAX_LABEL_CHARS ? getNodeText(previous) : '';
  if (previous && /\p{L}/u.test(previousText)) {
    const isPairedCell = previous.tag === 'td' && previous.parent?.children.length === 2;
    const isExplicit = /[:：]$/.test(previousText) || LABEL_TAGS.has(previous.tag) || isPairedCell;
    labels.push({ relation: 'sibling', label: getMatchKey(previousText), isExplicit });
  }
  const prefix =
    member === node ? /^\p{L}[\p{L} .]{0,38}(?:[:：]|(?=[\s.#]+\P{L}))/u.exec(getNodeText(node))?.[0] : undefined;
  if (prefix) labels.push({ relation: 'prefix', label: getMatchKey(prefix), isExplicit: /[:：]$/.test(prefix) });
  return labels;
}
