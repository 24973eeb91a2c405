import { truncateText } from '@trawl/contract/text';
import type { ActionRequest, PageAction } from '@trawl/fetch/page-loader';
import { findWriteVerbInDialog, type WriteVerb } from './classify-control.ts';
import { findWriteReason, isSafeMethod, type OutgoingRequest, type TypedMessage } from './classify-request.ts';

const MAX_LOGGED_REQUESTS = 200;
const MAX_URL_CHARS = 200;

/** State shared by the guards of one job. */
export interface JobWriteState {
  /** Kept for the whole job, because history and storage can carry a draft to another document or tab. */
  typedMessages: TypedMessage[];
  /** The guard of the tab with the latest action. It checks the requests of shared workers and service workers. */
  latestGuard?: WriteGuard;
}

/** Checks and logs the requests of a tab and its popups. It stays active after an action, which can start a timer. */
export interface WriteGuard {
  /** False from a load until the first action, so that loads have no interception overhead. */
  readonly isActive: boolean;
  startAction(action: PageAction): void;
  deactivate(): void;
  /** Refuses POST requests until the next action, or until `restrictToGet(undefined)`. */
  restrictToGet(verb: WriteVerb | undefined): void;
  /** Allows PUT and PATCH until the next action or navigation, so that a consent notice can store its answer. */
  setUpdatesAllowed(isAllowed: boolean): void;
  addTypedMessage(message: TypedMessage): void;
  /** Logs `request` unless it is an allowed GET. Returns the reason if it must not be sent. */
  checkRequest(request: OutgoingRequest): string | undefined;
  /** `unconfirmed`: the action can be repeated with `acceptsConfirm`. */
  decideConfirm(message: string): 'accepted' | 'unconfirmed' | 'refused';
  takeRequests(): ActionRequest[];
}

export function createWriteGuard(jobState: JobWriteState): WriteGuard {
  const loggedRequests = new Map<string, ActionRequest>();
  /** URLs that received a POST after an accepted dialog. Going back must not repeat it without that dialog. */
  const confirmedUrls = new Set<string>();
  let currentAction: PageAction | undefined;
  let restrictingVerb: WriteVerb | undefined;
  let hasAcceptedConfirm = false;
  let allowsUpdates = false;

  function findContextReason({ method, url }: OutgoingRequest): string | undefined {
    if (isSafeMethod(method)) return undefined;
    if (restrictingVerb) return `the control's name means "${restrictingVerb}"`;
    return currentAction?.do === 'back' && confirmedUrls.has(url) ? 'it repeats a confirmed form' : undefined;
  }

  function logRequest({ method, url: fullUrl }: OutgoingRequest, refusalReason: string | undefined): void {
    const url = truncateText(fullUrl.replace(/[?#].*/s, ''), MAX_URL_CHARS);
    const key = [method, url, refusalReason].join(' ');
    const entry = loggedRequests.get(key) ?? { method, url, count: 0, ...(refusalReason && { refusalReason }) };
    entry.count++;
    if (loggedRequests.size < MAX_LOGGED_REQUESTS) loggedRequests.set(key, entry);
  }

  const guard: WriteGuard = {
    get isActive() {
      return currentAction !== undefined;
    },
    startAction(action) {
      currentAction = action;
      restrictingVerb = undefined;
      hasAcceptedConfirm = false;
      allowsUpdates = false;
      jobState.latestGuard = guard;
    },
    deactivate() {
      currentAction = undefined;
      loggedRequests.clear();
    },
    restrictToGet: (verb) => void (restrictingVerb = verb),
    setUpdatesAllowed: (isAllowed) => void (allowsUpdates = isAllowed),
    addTypedMessage: (message) => void jobState.typedMessages.push(message),
    checkRequest(request) {
      const reason = findWriteReason(request, jobState.typedMessages, allowsUpdates) ?? findContextReason(request);
      if (!reason && isSafeMethod(request.method)) return undefined;
      logRequest(request, reason);
      if (hasAcceptedConfirm) confirmedUrls.add(request.url);
      return reason;
    },
    decideConfirm(message) {
      if (findWriteVerbInDialog(message)) return 'refused';
      // A dialog during a load, such as an age check, has no action that the model could repeat.
      if (!currentAction) return 'accepted';
      if (!('acceptsConfirm' in currentAction && currentAction.acceptsConfirm)) return 'unconfirmed';
      hasAcceptedConfirm = true;
      return 'accepted';
    },
    takeRequests() {
      const requests = [...loggedRequests.values()];
      loggedRequests.clear();
      return requests;
    },
  };
  return guard;
}
