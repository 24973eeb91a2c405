import { getMembers } from './fit-field.ts';
import type { ListField } from './list-locator.ts';
import { getTagPath } from './node-paths.ts';
import { findOccurrences, type Occurrence } from './occurrences.ts';
import { findCommonAncestor, type IndexedNode, type Scope } from './page-index.ts';

/** An example record and where its values are on the page. */
export interface LocatedExample {
  /** The index into each field's `values`. */
  index: number;
  /** The occurrence of each non-null field that is closest to the example's other values. */
  nodes: Map<ListField, IndexedNode>;
  /** All occurrences of each non-null field, in document order. */
  occurrences: Map<ListField, IndexedNode[]>;
}

export interface MissingValue {
  exampleIndex: number;
  fieldName: string;
}

interface ExampleLocation {
  nodes: Map<ListField, IndexedNode>;
  /** The tag path of the common ancestor of `nodes`. */
  tagPath: string;
  cost: number;
}

const MAX_SEEDS = 100;
/** Costs are in doublings of the size of the element that contains the values. */
const INEXACT_COST = 0.5;
const BOILERPLATE_COST = 3;
const SHARED_PATH_BONUS = 1;
/** For each value whose tag path no other example has for that field. */
const UNSHARED_FIELD_PATH_COST = 1;

/** Locates each example where its values are closest together, preferring markup that the other examples have too. */
export function locateExamples(
  fields: ListField[],
  scope: Scope,
): { examples: LocatedExample[]; missingValues: MissingValue[] } {
  const missingValues: MissingValue[] = [];
  const candidates = Array.from({ length: fields[0]?.values.length ?? 0 }, (_, exampleIndex) => {
    const occurrences = new Map<ListField, Occurrence[]>();
    for (const field of fields) {
      const [value] = getMembers(field.values[exampleIndex] ?? null);
      if (value === undefined) continue;
      const found = findOccurrences(scope, value, field.type).sort((a, b) => a.node.index - b.node.index);
      if (found.length > 0) occurrences.set(field, found);
      else missingValues.push({ exampleIndex, fieldName: field.name });
    }
    return { occurrences, locations: listExampleLocations(occurrences) };
  });

  const pathSets = candidates.map(({ locations }) => new Set(locations.map(({ tagPath }) => tagPath)));
  const getCost = ({ cost, tagPath }: ExampleLocation): number =>
    cost - SHARED_PATH_BONUS * pathSets.filter((paths) => paths.has(tagPath)).length;
  for (const { locations } of candidates) locations.sort((a, b) => getCost(a) - getCost(b));
  // A record that quotes another has its values close together too, but not in the markup of the other examples.
  for (const { locations } of candidates) {
    const others = candidates.flatMap((other) => (other.locations === locations ? [] : other.locations.slice(0, 1)));
    for (const location of locations) location.cost += UNSHARED_FIELD_PATH_COST * countUnsharedPaths(location, others);
    locations.sort((a, b) => getCost(a) - getCost(b));
  }

  const examples: LocatedExample[] = [];
  for (const [index, { occurrences, locations }] of candidates.entries()) {
    const isUnused = ({ nodes }: ExampleLocation): boolean =>
      examples.every((example) => [...nodes].some(([field, node]) => example.nodes.get(field) !== node));
    const location = locations.find(isUnused);
    const occurrenceNodes = new Map([...occurrences].map(([field, found]) => [field, found.map(({ node }) => node)]));
    if (location) examples.push({ index, nodes: location.nodes, occurrences: occurrenceNodes });
  }
  return { examples, missingValues };
}

function countUnsharedPaths({ nodes }: ExampleLocation, others: ExampleLocation[]): number {
  return [...nodes].filter(([field, node]) => {
    const otherPaths = others.flatMap((other) => other.nodes.get(field) ?? []).map(getTagPath);
    return !otherPaths.includes(getTagPath(node));
  }).length;
}

/** Returns one location for each occurrence of the rarest value. */
function listExampleLocations(occurrences: Map<ListField, Occurrence[]>): ExampleLocation[] {
  const [seeds = []] = [...occurrences.values()].sort((a, b) => a.length - b.length);
  return seeds.slice(0, MAX_SEEDS).map((seed) => {
    const nodes = new Map<ListField, IndexedNode>();
    let [ancestor, cost] = [seed.node, 0];
    for (const [field, found] of occurrences) {
      const nearest =
        found === seeds ? seed : found.reduce((a, b) => (getDistance(seed, b) < getDistance(seed, a) ? b : a));
      nodes.set(field, nearest.node);
      cost += getDistance(seed, nearest) / occurrences.size;
      ancestor = findCommonAncestor(ancestor, nearest.node);
    }
    if (seed.node.domNodes[0]?.isInBoilerplate) cost += BOILERPLATE_COST;
    return { nodes, tagPath: getTagPath(ancestor), cost };
  });
}

function getDistance({ node }: Occurrence, other: Occurrence): number {
  const { index, endIndex } = findCommonAncestor(node, other.node);
  const offset = Math.log2(1 + Math.abs(node.index - other.node.index)) / 4;
  return Math.log2(endIndex - index) + offset + (other.isExact ? 0 : INEXACT_COST);
}
