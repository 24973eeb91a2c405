import { markBoilerplate } from '../dom/boilerplate.ts';
import { type DomNode, type DomTree, listNodes } from '../dom/dom-node.ts';
import { measureTree } from '../dom/measure-tree.ts';
import { stackRows } from '../dom/stack-rows.ts';
import type { IdRegistry } from '../ids.ts';
import { detectRecordSets } from '../records/detect-record-sets.ts';
import { createTemplateCache, type TemplateCache } from '../template-cache.ts';
import { assignRowNumbers, buildRecordSets, type PageRecordSets } from './build-record-sets.ts';
import { collectTargets } from './collect-targets.ts';
import { type FlattenedEntity, flattenEntities } from './flatten-entities.ts';
import { collectJsonLinks } from './json-links.ts';
import { packTree } from './packed-tree.ts';
import { readPageHead } from './page-head.ts';
import type { PageModel } from './page-model.ts';
import { buildScriptDataSets, type ScriptDataSet } from './script-data-sets.ts';
import { type JsonResponse, readScriptData } from './script-data.ts';
import { findSections } from './sections.ts';
import { readStructuredData } from './structured-data.ts';
import type { TargetRegistry } from './target-registry.ts';

export interface ParseOptions {
  ids: IdRegistry;
  /** Shared by all pages of a job, like `ids`. */
  templates?: TemplateCache;
  jsonResponses?: JsonResponse[] | undefined;
}

/** A page model with the intermediate structures that rendering needs. Only `model` should be retained. */
export interface ParsedPage {
  model: PageModel;
  root: DomNode;
  targets: TargetRegistry;
  recordSets: PageRecordSets;
  entities: FlattenedEntity[];
  scriptDataSets: ScriptDataSet[];
}

/** Builds the page model from `tree`, whose nodes it annotates in place. */
export function parsePage(
  tree: DomTree,
  { ids, templates = createTemplateCache(), jsonResponses = [] }: ParseOptions,
): ParsedPage {
  const { root, elements } = tree;
  measureTree(tree);
  // Visibility is measured first, because stacked rows overlap the elements that follow their table.
  for (const body of tree.sampledBodies ?? []) stackRows(body.children);
  const nodes = listNodes(root);
  markBoilerplate(tree);
  const detectedSets = detectRecordSets(tree, templates);
  assignRowNumbers(detectedSets);
  const data = readStructuredData(
    tree,
    detectedSets.flatMap(({ tables }) => tables),
  );
  const targets = collectTargets(tree, detectedSets, ids);
  const recordSets = buildRecordSets(detectedSets, ids);
  const entities = flattenEntities(data, ids);
  const mainSet = recordSets.detected[0]?.model;
  const scriptDataSets = buildScriptDataSets(readScriptData(elements, jsonResponses), { nodes, mainSet }, ids);
  for (const { isPrimary, paginationValues } of scriptDataSets)
    if (isPrimary) data.labelledValues.push(...paginationValues);
  const entryLists = [
    ...entities.map(({ entries }) => entries),
    scriptDataSets.map(({ model: set }) => ({ path: set.label, set, isNested: false })),
  ];
  const jsonLinks = collectJsonLinks(entryLists, ids);
  for (const node of elements) {
    if (node.tag === 'link' && /^(next|prev)$/.test(node.getAttribute('rel') ?? '')) targets.registerTarget(node, true);
  }

  const model: PageModel = {
    ...readPageHead(tree),
    tree: packTree(nodes),
    sections: findSections(nodes),
    recordSets: [
      ...recordSets.detected.flatMap((set) => set.model ?? []),
      ...recordSets.stacked,
      ...entryLists.flat().flatMap((entry) => ('set' in entry ? entry.set : [])),
    ],
    data,
    targets: [...targets.listInDocumentOrder(), ...jsonLinks],
  };
  return { model, root, targets, recordSets, entities, scriptDataSets };
}
