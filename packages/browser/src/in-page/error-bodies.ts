import type { ActivityMonitor } from './activity-monitor.ts';

/** A successful HTTP response whose JSON body reports an error. */
export interface ErrorBody {
  url: string;
  text: string;
  /** In milliseconds since the epoch. */
  receivedAt: number;
}

type ErrorBodyMonitor = ActivityMonitor & { errorBodies?: Map<string, ErrorBody> };

/** Records error bodies on the `ActivityMonitor` at `window[key]`. Runs in the main world before the document's scripts. */
export function installErrorBodyMonitor(key: string): void {
  const MAX_BODY_CHARS = 2000;
  const MAX_ERROR_BODIES = 50;
  const { parse, stringify } = JSON;
  const { apply } = Reflect;
  const { now } = Date;
  const errorBodies = new Map<string, ErrorBody>();
  (Reflect.get(window, key) as ErrorBodyMonitor).errorBodies = errorBodies;

  function isErrorObject(body: unknown): boolean {
    if (typeof body !== 'object' || body === null) return false;
    const { error, errors, success, ok, status, code } = body as Record<string, unknown>;
    const hasContent = (value: unknown): boolean =>
      Boolean(value) && value !== '0' && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
    const isErrorCode = (value: unknown): boolean => /^(?:error|fail(?:ed|ure)?|[45]\d\d)$/i.test(String(value));
    return [error, errors].some(hasContent) || [success, ok].includes(false) || [status, code].some(isErrorCode);
  }

  function recordBody(url: string, body: unknown): void {
    errorBodies.delete(url);
    try {
      const value: unknown = typeof body === 'string' && body.length <= MAX_BODY_CHARS ? parse(body) : body;
      if (errorBodies.size < MAX_ERROR_BODIES && isErrorObject(value))
        errorBodies.set(url, { url, text: stringify(value).slice(0, MAX_BODY_CHARS), receivedAt: now() });
    } catch {
      // The body is not JSON.
    }
  }

  for (const name of ['json', 'text'] as const) {
    Response.prototype[name] = new Proxy(Reflect.get(Response.prototype, name) as () => Promise<string>, {
      apply: (native, response: Response): Promise<string> =>
        (apply(native, response, []) as Promise<string>).then((body) => (recordBody(response.url, body), body)),
    });
  }
  XMLHttpRequest.prototype.send = new Proxy(Reflect.get(XMLHttpRequest.prototype, 'send'), {
    apply(native, request: XMLHttpRequest, args: unknown[]): unknown {
      request.addEventListener('load', () => recordBody(request.responseURL, request.response), { once: true });
      return apply(native, request, args);
    },
  });
}

export function listErrorBodies({ errorBodies }: ErrorBodyMonitor): ErrorBody[] {
  return [...(errorBodies?.values() ?? [])];
}
