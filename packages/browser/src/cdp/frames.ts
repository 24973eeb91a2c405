import { randomUUID } from 'node:crypto';
import { LIMITS } from '@trawl/contract/limits';
import { ignoreError } from '@trawl/fetch/errors';
import { ROW_GROUP_ATTRIBUTE } from '@trawl/reader/read-snapshot';
import type { Protocol } from 'puppeteer';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import { installActivityMonitor, type ActivityMonitor } from '../in-page/activity-monitor.ts';
import { countWhitespaceNodes, deferLayout } from '../in-page/defer-layout.ts';
import { installErrorBodyMonitor } from '../in-page/error-bodies.ts';
import { findByText } from '../in-page/find-by-text.ts';
import { installImageEvents } from '../in-page/image-events.ts';
import { installScrollWatchers } from '../in-page/reveal-text.ts';
import { groupEquivalentRows, listRowSelectors } from '../in-page/row-selectors.ts';
import { installRowSampler } from '../in-page/sample-rows.ts';
import { installSocketCheck } from '../in-page/socket-messages.ts';
import { emulateWindowSize } from '../in-page/window-size.ts';
import { MONITORED_COMMAND } from './command-options.ts';

const MAX_MONITORED_FRAMES = 30;
const ISOLATED_WORLD_NAME = 'trawl';
export const MONITOR_KEY = `_${randomUUID().slice(0, 8)}`;

/** Script that installs the `ActivityMonitor` in every document of a tab. */
export const MONITOR_SOURCE = [
  `(${String(installActivityMonitor)})('${MONITOR_KEY}', (${String(deferLayout)})(${LIMITS.pageNodes}, ${String(countWhitespaceNodes)}))`,
  ...[installErrorBodyMonitor, installImageEvents, installScrollWatchers, installSocketCheck].map(
    (install) => `(${String(install)})('${MONITOR_KEY}')`,
  ),
  `(${String(installRowSampler)})('${MONITOR_KEY}', '${ROW_GROUP_ATTRIBUTE}', ${String(listRowSelectors)}, ${String(groupEquivalentRows)})`,
  `(${String(emulateWindowSize)})()`,
].join(';');

/** Reference to an object in a frame's isolated world. */
export interface ElementHandle {
  executionContextId: number;
  objectId?: string | undefined;
  inMainFrame: boolean;
}

/** Evaluates functions from `in-page/` in the frames of a tab. */
export interface FrameEvaluator {
  /** Returns one result per frame, main frame first, or an empty array if the main frame has no document. */
  evaluateInFrames<T, A extends string[]>(
    pageFunction: (monitor: ActivityMonitor, ...args: A) => T | Promise<T>,
    ...args: A
  ): Promise<T[]>;
  /** Resolves `backendNodeId`. The handle has no `objectId` if the id is undefined or the node was removed. */
  resolveNode(backendNodeId: number | undefined): Promise<ElementHandle>;
  /** Returns the unique main-frame element whose text equals `text`, or the match count if it is not unique. */
  findElementByText(text: string): Promise<ElementHandle | number>;
  /** Calls `pageFunction` on the element. `helper` is a second in-page function, passed as its last argument. */
  callFunction<E, A, T, H = undefined>(
    handle: ElementHandle,
    pageFunction: (element: E, argument: A, helper: H) => T,
    argument: A,
    helper?: H,
  ): Promise<T>;
}

export function createFrameEvaluator(cdp: CDPSession, mainFrameId: string): FrameEvaluator {
  const contextIdsByFrame = new Map<string, number>();
  let runtimeEnabled: Promise<unknown> | undefined;

  // `Runtime.enable` adds latency and is needed only for subframes, so it is deferred until one is attached.
  cdp.once('Page.frameAttached', () => (runtimeEnabled = cdp.send('Runtime.enable').catch(ignoreError)));
  cdp.on('Runtime.executionContextCreated', ({ context }) => {
    const { isDefault, frameId } = context.auxData as { isDefault: boolean; frameId: string };
    if (isDefault && frameId !== mainFrameId) contextIdsByFrame.set(frameId, context.id);
  });
  cdp.on('Runtime.executionContextDestroyed', ({ executionContextId }) => {
    for (const [frame, id] of contextIdsByFrame) if (id === executionContextId) contextIdsByFrame.delete(frame);
  });
  cdp.on('Runtime.executionContextsCleared', () => contextIdsByFrame.clear());

  async function evaluateInFrames<T, A extends string[]>(
    pageFunction: (monitor: ActivityMonitor, ...args: A) => T | Promise<T>,
    ...args: A
  ): Promise<T[]> {
    const argumentList = [MONITOR_KEY, ...args.map((arg) => JSON.stringify(arg))].join();
    const expression = `(${String(pageFunction)})(${argumentList})`;
    const isAsync = expression.startsWith('(async');
    // A page can keep a promise pending forever without being unresponsive.
    const options = isAsync ? undefined : MONITORED_COMMAND;
    const evaluateInContext = (contextId?: number): Promise<T[]> =>
      cdp.send('Runtime.evaluate', { expression, contextId, returnByValue: true, awaitPromise: isAsync }, options).then(
        ({ result, exceptionDetails }) => (exceptionDetails ? [] : [result.value as T]),
        // The execution context was destroyed during the call.
        () => [],
      );
    await runtimeEnabled;
    const subframeContextIds = [...contextIdsByFrame.values()].slice(0, MAX_MONITORED_FRAMES);
    const [mainResults, ...subframeResults] = await Promise.all([
      evaluateInContext(),
      ...subframeContextIds.map(evaluateInContext),
    ]);
    return mainResults.length > 0 ? [...mainResults, ...subframeResults.flat()] : [];
  }

  async function createIsolatedWorld(frameId: string): Promise<ElementHandle> {
    const { executionContextId } = await cdp.send('Page.createIsolatedWorld', {
      frameId,
      worldName: ISOLATED_WORLD_NAME,
    });
    return { executionContextId, inMainFrame: frameId === mainFrameId };
  }

  async function resolveNodeInWorld(world: ElementHandle, backendNodeId: number): Promise<ElementHandle> {
    const { executionContextId } = world;
    const { object } = await cdp.send('DOM.resolveNode', { backendNodeId, executionContextId });
    return { ...world, objectId: object.objectId };
  }

  async function resolveNode(backendNodeId: number | undefined): Promise<ElementHandle> {
    const mainWorld = await createIsolatedWorld(mainFrameId);
    if (backendNodeId === undefined) return mainWorld;
    // A node can be resolved only in a same-origin frame.
    for (const frame of [mainFrameId, ...contextIdsByFrame.keys()]) {
      const world = frame === mainFrameId ? mainWorld : await createIsolatedWorld(frame).catch(ignoreError);
      const handle = world && (await resolveNodeInWorld(world, backendNodeId).catch(ignoreError));
      if (handle?.objectId) return handle;
    }
    return mainWorld;
  }

  async function findElementByText(text: string): Promise<ElementHandle | number> {
    const world = await createIsolatedWorld(mainFrameId);
    const { result } = await cdp.send('Runtime.callFunctionOn', {
      functionDeclaration: String(findByText),
      executionContextId: world.executionContextId,
      arguments: [{ value: text }],
    });
    return result.subtype === 'node' ? { ...world, objectId: result.objectId } : Number(result.value ?? 0);
  }

  async function callFunction<E, A, T, H>(
    handle: ElementHandle,
    pageFunction: (element: E, argument: A, helper: H) => T,
    argument: A,
    helper?: H,
  ): Promise<T> {
    const element: Protocol.Runtime.CallArgument = handle.objectId ? { objectId: handle.objectId } : { value: null };
    const { result, exceptionDetails } = await cdp.send('Runtime.callFunctionOn', {
      functionDeclaration: `(element, argument) => (${String(pageFunction)})(element, argument, ${String(helper)})`,
      executionContextId: handle.executionContextId,
      arguments: [element, { value: argument }],
      returnByValue: true,
      userGesture: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value as T;
  }

  return { evaluateInFrames, resolveNode, findElementByText, callFunction };
}
