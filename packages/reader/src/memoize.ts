const MAX_CACHED_CHARS = 1_000_000;

/** Memoizes `compute` by the identity of its argument. A result is retained as long as its key is. */
export function memoizeByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const valuesByKey = new WeakMap<Key, Value>();
  return (key) => {
    let value = valuesByKey.get(key);
    if (value === undefined) valuesByKey.set(key, (value = compute(key)));
    return value;
  };
}

/** Memoizes `compute` for the texts that recur on many pages. The cache is cleared at `MAX_CACHED_CHARS`. */
export function memoizeByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const valuesByText = new Map<string, Value>();
  let charCount = 0;
  return (text) => {
    let value = valuesByText.get(text);
    if (value !== undefined) return value;
    if ((charCount += text.length) > MAX_CACHED_CHARS) {
      valuesByText.clear();
      charCount = text.length;
    }
    // The text is copied, because a substring would retain the HTML of its page.
    const ownText = structuredClone(text);
    valuesByText.set(ownText, (value = compute(ownText)));
    return value;
  };
}

/** Like `memoizeByObject`, but a result can be garbage-collected before its key, and is then recomputed. */
export function memoizeByObjectWeakly<Key extends object, Value extends object>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const getEntry = memoizeByObject<Key, { valueRef?: WeakRef<Value> }>(() => ({}));
  return (key) => {
    const entry = getEntry(key);
    let value = entry.valueRef?.deref();
    if (!value) entry.valueRef = new WeakRef((value = compute(key)));
    return value;
  };
}
