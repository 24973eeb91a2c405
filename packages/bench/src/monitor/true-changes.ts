import type { Change } from '@trawl/contract/monitors';
import { getProductPath } from './serve-shop.ts';
import type { Product, ShopDay } from './shop-history.ts';

export interface DayScore {
  correctCount: number;
  missedChanges: string[];
  falseChanges: string[];
}

type ComparedChange = Pick<Change, 'type' | 'path'> & { pagePath: string; previous: unknown; current: unknown };

function formatChange({ type, pagePath, path, previous, current }: ComparedChange): string {
  const formatValue = (value: unknown): string =>
    JSON.stringify(value ?? null, ['sku', 'name', 'price', 'availability']);
  return `${type} ${pagePath} ${path}: ${formatValue(previous)} -> ${formatValue(current)}`;
}

/** Returns a function that scores each day's reported changes against the shop's data. It must be called in order. */
export function createChangeScorer(firstDay: ShopDay): (day: ShopDay, reportedChanges: Change[]) => DayScore {
  /** Each product as it was when its page last answered. */
  const knownProducts = new Map(firstDay.products);

  return (day, reportedChanges) => {
    const reportedTexts = reportedChanges.map((change) =>
      formatChange({ ...change, pagePath: new URL(change.url!).pathname }),
    );
    const trueTexts: string[] = [];
    const skus = day.isDown
      ? []
      : new Set([...knownProducts.keys(), ...day.products.keys()]).difference(day.unavailableSkus);
    for (const sku of skus) {
      const [previous, current] = [knownProducts.get(sku), day.products.get(sku)];
      const texts = listChanges(getProductPath(sku), previous, current).map(formatChange);
      // While pages fail, one of them may link to an unlisted product, so its removal may wait for the next day.
      const mayBeDeferred = !current && day.unavailableSkus.size > 0 && !day.staleSkus.includes(sku);
      if (mayBeDeferred && !reportedTexts.includes(texts[0]!)) continue;
      trueTexts.push(...texts);
      if (current) knownProducts.set(sku, current);
      else knownProducts.delete(sku);
    }
    const unreportedTexts = new Set(trueTexts);
    const falseChanges = reportedTexts.filter((text) => !unreportedTexts.delete(text));
    return { correctCount: trueTexts.length - unreportedTexts.size, missedChanges: [...unreportedTexts], falseChanges };
  };
}

function listChanges(pagePath: string, previous: Product | undefined, current: Product | undefined): ComparedChange[] {
  if (!previous || !current) return [{ type: current ? 'added' : 'removed', pagePath, path: '', previous, current }];
  return (['price', 'availability'] as const)
    .filter((name) => previous[name] !== current[name])
    .map((name) => ({ type: 'changed', pagePath, path: `/${name}`, previous: previous[name], current: current[name] }));
}
