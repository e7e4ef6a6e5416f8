/** The same promise each time, as React's `use` needs, and marked once it is kept, so that `use` does not suspend. */
export function fetchedOnce<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let promise: Promise<Value> | undefined;
  return () => {
    promise ??= load().then((value) => {
      Object.assign(promise ?? {}, { status: 'fulfilled', value });
      return value;
    });
    return promise;
  };
}
