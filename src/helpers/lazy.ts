/** Computes a value on first use and keeps it. */
export function lazy<Value>(compute: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => {
    kept ??= { value: compute() };
    return kept.value;
  };
}

/** The value under a key of a Map or WeakMap, which is computed and put there on first use. */
export function cached<Key, Value>(
  store: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  compute: () => NoInfer<Value>,
): Value {
  if (!store.has(key)) store.set(key, compute());
  return store.get(key) as Value;
}

/** A function that computes its result once for each argument. */
export function memoize<Value, Key = string>(compute: (key: Key) => Value): (key: Key) => Value {
  const store = new Map<Key, Value>();
  return (key) => cached(store, key, () => compute(key));
}
