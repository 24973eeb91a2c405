import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ChatBody,
  findRequestViolation,
  getPromptText,
  type MessagesBody,
  toMessagesBody,
} from './model-request.ts';
import { formatChatStream, formatMessagesStream, type FullReply, type MockToolCall } from './model-streams.ts';

export type { FullReply, MockToolCall };

const CHAT_PATH = '/v1/chat/completions';

export interface HttpError {
  status: number;
  type?: string;
  message?: string;
  errorCode?: string;
  /** The complete response body, in place of the other fields. */
  body?: unknown;
  headers?: Record<string, string>;
}

export type Reply = MockToolCall | MockToolCall[] | FullReply | HttpError;

export interface ModelRequest {
  /** In the form of the Messages API, whichever API was called. */
  body: MessagesBody;
  rawBody: unknown;
  headers: IncomingMessage['headers'];
  /** The text of the messages, without the system prompt and tools. */
  text: string;
  /** Zero-based index of this request since the script was set. */
  index: number;
  /** Aborts when the response closes. If no reply was sent, the client disconnected. */
  closed: AbortSignal;
}

export type ModelHandler = (request: ModelRequest) => Reply | Promise<Reply>;
/** An array supplies one entry per request, in order. */
export type ModelScript = ModelHandler | (Reply | ModelHandler)[];

export interface MockModel {
  url: string;
  /** Environment variables that configure Trawl to use this server. */
  env: { ANTHROPIC_BASE_URL: string; ANTHROPIC_API_KEY: string };
  /** Environment variables that configure Trawl to use this server through the Chat Completions API. */
  openAiEnv: { TRAWL_MODEL_PROVIDER: string; OPENAI_BASE_URL: string; OPENAI_API_KEY: string };
  requests: ModelRequest[];
  /** The error message of each rejected request. */
  rejections: string[];
  /** Replaces the script and clears `requests` and `rejections`. */
  setScript(script: ModelScript): void;
  close(): Promise<void>;
}

export const createToolCall = (tool: string, input: unknown): MockToolCall => ({ tool, input });
export const createFinishCall = (result: unknown, satisfied = true): MockToolCall =>
  createToolCall('finish', { satisfied, result });
/** Leaves the request pending until the client disconnects. */
export const neverReply: ModelHandler = () => new Promise(() => {});

/** Starts scripted, streaming Messages and Chat Completions APIs on loopback, which reject invalid requests. */
export async function startMockModel(script: ModelScript = []): Promise<MockModel> {
  const requests: ModelRequest[] = [];
  const rejections: string[] = [];

  function rejectRequest(status: number, message: string): HttpError {
    rejections.push(message);
    return { status, message };
  }

  async function resolveReply(incoming: IncomingMessage, closed: AbortSignal): Promise<[Reply, MessagesBody]> {
    const rawBody = await json(incoming);
    const { headers, url = '' } = incoming;
    const body = url === CHAT_PATH ? toMessagesBody(rawBody as ChatBody) : (rawBody as MessagesBody);
    if (url !== CHAT_PATH && !/^\/v1\/messages(\?|$)/.test(url)) return [rejectRequest(404, `no route ${url}`), body];
    if (!headers['x-api-key'] && !headers.authorization) return [rejectRequest(401, 'no credential'), body];
    const violation = findRequestViolation(body);
    if (violation) return [rejectRequest(400, violation), body];

    const request = { body, rawBody, headers, text: getPromptText(body), index: requests.length, closed };
    requests.push(request);
    const entry = Array.isArray(script) ? script[request.index] : script;
    if (!entry) return [rejectRequest(400, `the script has no reply ${request.index + 1}`), body];
    return [typeof entry === 'function' ? await entry(request) : entry, body];
  }

  async function handleRequest(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const closeController = new AbortController();
    response.on('close', () => closeController.abort());
    const [reply, body] = await resolveReply(incoming, closeController.signal);
    if ('status' in reply) return sendError(response, reply);
    const fullReply: FullReply = Array.isArray(reply) || 'tool' in reply ? { calls: [reply].flat() } : reply;
    if (fullReply.delayMs) await sleep(fullReply.delayMs, undefined, { signal: closeController.signal });
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end((incoming.url === CHAT_PATH ? formatChatStream : formatMessagesStream)(fullReply, body));
  }

  const server = createServer((incoming, response) => {
    handleRequest(incoming, response).catch((error: unknown) => {
      if (!response.destroyed) sendError(response, rejectRequest(400, `the script threw ${String(error)}`));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'stand-in-key' },
    openAiEnv: { TRAWL_MODEL_PROVIDER: 'openai', OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'stand-in-key' },
    requests,
    rejections,
    setScript(nextScript) {
      script = nextScript;
      requests.length = 0;
      rejections.length = 0;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function sendError(response: ServerResponse, error: HttpError): void {
  const { status, type = status < 500 ? 'invalid_request_error' : 'api_error', message = type, errorCode } = error;
  const details = errorCode && { error_code: errorCode };
  response.writeHead(status, { 'content-type': 'application/json', ...error.headers });
  response.end(JSON.stringify(error.body ?? { type: 'error', error: { type, message, details } }));
}
