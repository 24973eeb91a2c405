import { EventEmitter } from 'node:events';
import { NOTIFICATION_CHANNEL, type JobNotification } from './messages.ts';
import { connectRedis } from './redis.ts';

/** Notifications only reduce latency. Redis pub/sub can drop them, so subscribers must also poll Postgres. */
export interface JobSubscriber {
  /** Registers `listener` synchronously, without a Redis round trip. Returns the unsubscribe function. */
  subscribe(jobId: string, listener: (notification: JobNotification) => void): () => void;
  close(): void;
}

export function connectJobSubscriber(url: string): JobSubscriber {
  const emitter = new EventEmitter<Record<string, [JobNotification]>>().setMaxListeners(0);
  const redis = connectRedis(url, { maxRetriesPerRequest: null });
  redis.on('ready', () => void redis.subscribe(NOTIFICATION_CHANNEL).catch(() => {}));
  redis.on('message', (_channel: string, message: string) => {
    const [notification, jobId] = message.split(' ') as [JobNotification, string];
    emitter.emit(`job ${jobId}`, notification);
  });
  return {
    subscribe(jobId, listener) {
      const topic = `job ${jobId.toLowerCase()}`;
      emitter.on(topic, listener);
      return () => emitter.off(topic, listener);
    },
    close: () => redis.disconnect(),
  };
}
