import { collectDefaultMetrics, Registry } from 'prom-client';

export { Counter, Gauge, Histogram, Registry } from 'prom-client';

/** Creates a registry that contains Node's default process metrics. */
export function createRegistry(): Registry {
  const registry = new Registry();
  // The default event loop sampling interval of 10 ms causes measurable CPU usage in an idle service.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  return registry;
}
