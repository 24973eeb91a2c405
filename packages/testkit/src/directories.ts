import { readFile, statfs } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

/** The `NODE_COMPILE_CACHE` of all test processes and threads. It also caches the result of type stripping. */
export const COMPILE_CACHE_DIRECTORY = fileURLToPath(new URL('../../../node_modules/.cache/compile', import.meta.url));

const TMPFS_DIRECTORY = '/dev/shm';
const MIN_AVAILABLE_BYTES = 4 * 2 ** 30;

/** Returns `TMPFS_DIRECTORY` if it is mounted, allows executables and has `MIN_AVAILABLE_BYTES` available. */
export async function findTmpfsDirectory(): Promise<string | undefined> {
  const mounts = await readFile('/proc/mounts', 'utf8').catch(() => '');
  const mount = mounts.split('\n').findLast((line) => line.includes(` ${TMPFS_DIRECTORY} tmpfs rw`));
  if (!mount || mount.includes('noexec')) return undefined;
  const { bavail, bsize } = await statfs(TMPFS_DIRECTORY);
  return bavail * bsize >= MIN_AVAILABLE_BYTES ? TMPFS_DIRECTORY : undefined;
}
