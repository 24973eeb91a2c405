import { isAssistiveValue } from '../dom/attribute-text.ts';
import { type DomNode, type DomTree, TEXT_TAG } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import type { DetectedSet } from '../records/detected-set.ts';
import { collectNonCellNodes, type GridRow } from '../records/table-grid.ts';
import { TargetRegistry } from './target-registry.ts';

/** Registers every link, image and control. Ids are allocated to `sets` first, by rank, then in document order. */
export function collectTargets({ root, elements }: DomTree, sets: DetectedSet[], ids: IdRegistry): TargetRegistry {
  const registry = new TargetRegistry(elements, ids);
  const visitedNodes = new Set<DomNode>();

  function visitNode(node: DomNode, isParentOffScreen: boolean, isOnScreenOnly = false): void {
    if (node.tag === TEXT_TAG || (isOnScreenOnly ? node.visibility : visitedNodes.has(node))) return;
    const isOffScreen = node.visibility !== undefined && !registry.isRenderedByLabel(node);
    if (isOffScreen && isTextOnly(node, isParentOffScreen)) return;
    if (node.tag === 'pre' && node.linkCount === 0) return;
    registry.registerTarget(node, isParentOffScreen || isOffScreen);
    if (node.isOpaque) return;
    for (const child of node.children) visitNode(child, isParentOffScreen || isOffScreen, isOnScreenOnly);
  }

  function visitRow({ node, cells }: GridRow, width: number, isOffScreen: boolean): void {
    for (let column = 0; column < width; column++) {
      const cell = cells[column];
      if (cell) visitNode(cell, isOffScreen);
      // Only a cell with attributes can span rows or columns, and so recur.
      if (cell?.attributes) visitedNodes.add(cell);
    }
    registry.registerTarget(node, isOffScreen);
  }

  function visitTables({ tables, placement }: DetectedSet, isOffScreen: boolean): void {
    for (const { rows, grid, details } of placement === 'plain' ? [] : tables) {
      for (const row of rows) {
        const detailRow = details.get(row);
        visitRow(row, grid.width, isOffScreen);
        if (detailRow) visitRow(detailRow, 1, isOffScreen);
      }
    }
    for (const { node, continuation, grid, rows } of tables) {
      const visitedRows = new Set(placement === 'plain' ? [] : rows);
      for (const child of node.children) if (child.tag === 'caption') visitNode(child, false);
      for (const row of [...grid.head, ...grid.body]) if (!visitedRows.has(row)) visitRow(row, grid.width, isOffScreen);
      for (const child of collectNonCellNodes(node)) visitNode(child, false);
      visitedNodes.add(node).add(continuation ?? node);
    }
  }

  for (const set of sets) {
    const isOffScreen = set.records[0]?.[0]?.parent?.isOffScreen ?? false;
    if (set.tables.length > 0) {
      visitTables(set, isOffScreen);
      continue;
    }
    const nodes = set.records.flat();
    for (const node of nodes) visitNode(node, isOffScreen, set.placement === 'overlapping');
    if (set.placement === 'inline') for (const node of nodes) visitedNodes.add(node);
  }
  visitNode(root, false);
  return registry;
}

/** Returns true for an off-screen node that is read as text only: a screen-reader value or an empty element. */
function isTextOnly(node: DomNode, isParentOffScreen: boolean): boolean {
  if (node.visibility === 'assistive' && isAssistiveValue(node)) return true;
  return !isParentOffScreen && node.textLength === 0 && node.children.length === 0 && node.tag !== 'input';
}
