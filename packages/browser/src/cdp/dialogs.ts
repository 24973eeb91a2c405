import type { Protocol } from 'puppeteer';
import { parseSocketMessage } from '../in-page/socket-messages.ts';
import { SOCKET_METHOD } from '../read-only/classify-request.ts';
import type { WriteGuard } from '../read-only/write-guard.ts';
import { MONITOR_KEY } from './frames.ts';

const MAX_MESSAGE_CHARS = 300;
const CONFIRM_ADVICE = {
  accepted: '',
  unconfirmed: '. If it only shows content, repeat the action with "accept": true.',
  refused: '. It asks to change something, and Trawl only reads.',
};

/** Returns the answer to `dialog` if it submits a WebSocket message for approval. */
export function answerSocketCheck(
  dialog: Protocol.Page.JavascriptDialogOpeningEvent,
  guard: WriteGuard,
): Protocol.Page.HandleJavaScriptDialogRequest | undefined {
  const message = dialog.type === 'prompt' ? parseSocketMessage(dialog.message, MONITOR_KEY) : undefined;
  if (!message) return undefined;
  const isRefused = guard.isActive && guard.checkRequest({ ...message, method: SOCKET_METHOD, headers: {} });
  return { accept: true, promptText: isRefused ? MONITOR_KEY : '' };
}

/** Decides the answer to a JavaScript dialog, and builds the notice for the model. */
export function answerDialog(
  { type, message }: Protocol.Page.JavascriptDialogOpeningEvent,
  guard: WriteGuard,
): { accept: boolean; notice?: string } {
  if (type === 'beforeunload') return { accept: true };
  const text = message.slice(0, MAX_MESSAGE_CHARS);
  const decision = type === 'confirm' ? guard.decideConfirm(text) : 'accepted';
  const accept = type !== 'prompt' && decision === 'accepted';
  const outcome = accept ? 'accepted' : 'dismissed';
  return { accept, notice: `A dialog (${type}) was ${outcome}: ${JSON.stringify(text)}${CONFIRM_ADVICE[decision]}` };
}
