import pLimit, { type LimitFunction } from "p-limit";

/** Work under one key runs in order, one piece at a time. A key is dropped once nothing waits on it. */
export function turnsByKey(): <Result>(key: string, work: () => Promise<Result>) => Promise<Result> {
  const queues = new Map<string, { limit: LimitFunction; size: number }>();
  return (key, work) => {
    const queue = queues.get(key) ?? { limit: pLimit(1), size: 0 };
    queues.set(key, queue);
    queue.size += 1;
    return queue.limit(work).finally(() => --queue.size === 0 && queues.delete(key));
  };
}
