import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { createSchemaNode, type SchemaNode } from '@trawl/schema/schema-node';

/** Bounds the expansion of a recursive schema. Objects past either limit are written as one JSON cell. */
const MAX_NESTING_DEPTH = 4;
const MAX_EXPANDED_OBJECTS = 100;

/** Maps each property to the index of its column, or to the layout of its own properties. */
type Layout = Map<string, number | Layout>;

export interface ResultRow {
  cells: (Json | undefined)[];
  /** The values that have no column, by dotted path. */
  otherValues: Map<string, Json>;
}

export interface ResultTable {
  columns: string[];
  /** Yields one row for each item of the main list, with the result's other values repeated, and at least one row. */
  toRows(result: JsonObject): Generator<ResultRow>;
}

/**
 * Derives the columns from `schema`, because a streamed table's header precedes its rows. Nested objects become dotted
 * columns. A name that is among `reservedNames` or already taken is prefixed with `result` or the list's key.
 */
export function createResultTable(schema: JsonObject, reservedNames: string[]): ResultTable {
  const root = createSchemaNode(schema);
  const columns: string[] = [];
  const takenNames = new Set(reservedNames);
  let expandedObjectCount = 0;

  function buildLayout(node: SchemaNode, names: string[], path: string[], qualifier: string): Layout {
    return new Map(names.map((name) => [name, addProperty(node.getProperty(name), [...path, name], qualifier)]));
  }

  function addProperty(node: SchemaNode, path: string[], qualifier: string): number | Layout {
    if (
      hasDeclaredProperties(node) &&
      path.length <= MAX_NESTING_DEPTH &&
      expandedObjectCount++ < MAX_EXPANDED_OBJECTS
    ) {
      return buildLayout(node, node.propertyNames, path, qualifier);
    }
    let name = path.join('.');
    if (takenNames.has(name)) name = `${qualifier}.${name}`;
    while (takenNames.has(name)) name += '_';
    takenNames.add(name);
    return columns.push(name) - 1;
  }

  function buildItemLayout(key: string): number | Layout {
    const item = root.getProperty(key).getItems();
    return hasDeclaredProperties(item)
      ? buildLayout(item, item.propertyNames, [], key)
      : addProperty(item, [key], 'result');
  }

  const listKey = findListKey(root);
  const pageLayout = buildLayout(
    root,
    root.propertyNames.filter((name) => name !== listKey),
    [],
    'result',
  );
  const list = listKey === undefined ? undefined : { key: listKey, layout: buildItemLayout(listKey) };

  return {
    columns,
    *toRows(result) {
      const items = list && result[list.key];
      const pageValues = Object.entries(result).filter(([key]) => key !== listKey || !Array.isArray(items));
      const pageRow: ResultRow = { cells: columns.map(() => undefined), otherValues: new Map() };
      fillRow(pageRow, pageLayout, Object.fromEntries(pageValues), '');
      if (!list || !Array.isArray(items) || items.length === 0) {
        yield pageRow;
        return;
      }
      for (const item of items) {
        const row = { cells: [...pageRow.cells], otherValues: new Map(pageRow.otherValues) };
        fillRow(row, list.layout, item, list.key);
        yield row;
      }
    },
  };
}

function hasDeclaredProperties({ type, propertyNames }: SchemaNode): boolean {
  return type === 'object' && propertyNames.length > 0;
}

/** Returns the name of the only array of objects, or of the only property if that is an array. */
function findListKey(root: SchemaNode): string | undefined {
  const listKeys = root.propertyNames.filter((name) => {
    const property = root.getProperty(name);
    return property.type === 'array' && (root.propertyNames.length === 1 || property.getItems().type === 'object');
  });
  return listKeys.length === 1 ? listKeys[0] : undefined;
}

function fillRow(row: ResultRow, layout: number | Layout | undefined, value: Json, path: string): void {
  if (typeof layout === 'number') row.cells[layout] = value;
  else if (layout && isJsonObject(value)) {
    for (const [key, child] of Object.entries(value))
      fillRow(row, layout.get(key), child, path ? `${path}.${key}` : key);
  } else if (value !== null) row.otherValues.set(path, value);
}
