import type { ActivityMonitor } from './activity-monitor.ts';

export interface SocketMessage {
  url: string;
  /** Null for a `Blob`, which cannot be read synchronously. */
  body: string | null;
}

/**
 * From the document's first action on, submits each WebSocket message for approval, and drops it if the answer is
 * `key`. CDP cannot intercept such messages, and `prompt` is a page's only synchronous channel to the CDP client.
 * Runs in the main world before the document's scripts.
 */
export function installSocketCheck(key: string): void {
  /** Chromium truncates a longer dialog message. */
  const MAX_BODY_CHARS = 8000;
  const monitor = Reflect.get(window, key) as ActivityMonitor;
  const { apply } = Reflect;
  const requestApproval = prompt.bind(window);
  const markActionStart = monitor.markActionStart.bind(monitor);
  let hasActionStarted = false;

  function decodeBody(data: unknown): SocketMessage['body'] {
    if (data instanceof Blob) return null;
    const isBinary = data instanceof ArrayBuffer || ArrayBuffer.isView(data);
    const text = isBinary ? new TextDecoder().decode(data as BufferSource) : String(data);
    return text.length > MAX_BODY_CHARS ? text.slice(0, MAX_BODY_CHARS / 2) + text.slice(-MAX_BODY_CHARS / 2) : text;
  }

  function isRefused({ url, readyState }: WebSocket, data: unknown): boolean {
    if (!hasActionStarted || readyState !== WebSocket.OPEN) return false;
    const body = decodeBody(data);
    return requestApproval(`${key} ${url.replace(/\?.*/, '')}${body === null ? '' : ` ${body}`}`) === key;
  }

  monitor.markActionStart = () => {
    hasActionStarted = true;
    markActionStart();
  };
  WebSocket.prototype.send = new Proxy(Reflect.get(WebSocket.prototype, 'send'), {
    apply: (native, socket: WebSocket, args: unknown[]): unknown =>
      isRefused(socket, args[0]) ? undefined : apply(native, socket, args),
  });
}

/** Returns undefined unless `dialogMessage` is an approval request of `installSocketCheck`. */
export function parseSocketMessage(dialogMessage: string, key: string): SocketMessage | undefined {
  const [, dialogKey, url = '', body = null] = /^(\S+) (wss?:\S+)(?: (.*))?$/s.exec(dialogMessage) ?? [];
  return dialogKey === key && URL.canParse(url) ? { url, body } : undefined;
}
