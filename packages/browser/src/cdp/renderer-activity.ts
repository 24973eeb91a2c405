/** A renderer that uses less CPU time than `MIN_BUSY_CPU_S` in a window of this length is idle. */
const WINDOW_MS = 5000;
const MIN_BUSY_CPU_S = 0.05;

/** Tracks the CPU use of all renderers of a Chromium instance, because CDP does not map a tab to its process. */
export interface RendererActivity {
  /** `cpuTime` is in seconds since the process started. */
  recordSample(renderers: { id: number; cpuTime: number }[], now: number): void;
  /** Returns true if one renderer has been busy without interruption since `timestamp`. */
  isBusySince(timestamp: number): boolean;
}

export function createRendererActivity(): RendererActivity {
  let windows = new Map<number, { startedAt: number; startCpuTime: number; busySince: number }>();
  return {
    recordSample(renderers, now) {
      const entries = renderers.map(({ id, cpuTime }) => {
        const window = windows.get(id);
        if (window && now - window.startedAt < WINDOW_MS) return [id, window] as const;
        const busySince = window && cpuTime - window.startCpuTime >= MIN_BUSY_CPU_S ? window.busySince : now;
        return [id, { startedAt: now, startCpuTime: cpuTime, busySince }] as const;
      });
      windows = new Map(entries);
    },
    isBusySince: (timestamp) => windows.values().some(({ busySince }) => busySince <= timestamp),
  };
}
