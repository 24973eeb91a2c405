export default function runTask(task: string): string {
  const retained: unknown[] = [];
  while (task === 'loop') continue;
  while (task === 'allocate') retained.push(Array.from({ length: 100_000 }, Math.random));
  return task.toUpperCase();
}
