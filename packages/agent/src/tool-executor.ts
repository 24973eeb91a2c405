import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import { toSingleLine } from '@trawl/contract/text';
import type { ToolCall } from '@trawl/llm/model';
import { collectTool } from './collect/collect-tool.ts';
import type { Observation } from './context-window.ts';
import type { ToolCallRecord } from './loop-detector.ts';
import { describeRequests } from './request-log.ts';
import { actTool } from './tools/act.ts';
import { findTool } from './tools/find.ts';
import { finishTool } from './tools/finish.ts';
import { openTool } from './tools/open.ts';
import { parseArguments } from './tools/parse-arguments.ts';
import { readTool } from './tools/read.ts';
import { searchTool } from './tools/search.ts';
import { ToolError } from './tools/tool-error.ts';
import type { Tool, ToolContext, ToolResult } from './tools/tool.ts';

const TOOLS: Tool[] = [openTool, searchTool, actTool, readTool, findTool, collectTool, finishTool];

const MAX_TRACE_SUMMARY_CHARS = 1000;
const MAX_ECHOED_ARGUMENT_CHARS = 8000;

export function listTools(hasSearch: boolean): Tool[] {
  return TOOLS.filter((tool) => hasSearch || tool !== searchTool);
}

/** Executes the tool calls of one reply in order, and updates the notes, step history, context window and trace. */
export type ToolExecutor = (calls: ToolCall[]) => Promise<{ results: ToolResult[]; records: ToolCallRecord[] }>;

export function createToolExecutor(context: ToolContext): ToolExecutor {
  const { trace } = context;
  const { contextWindow, logs } = context.memory;
  const invokeTool = createToolInvoker(context);

  return async (calls) => {
    const results: ToolResult[] = [];
    const records: ToolCallRecord[] = [];
    let hasNotes = false;
    for (const { name, input: rawInput } of calls) {
      const input = omitNulls(rawInput);
      const { notes = '', ...args } = input;
      const note = typeof notes === 'string' ? notes.trim() : JSON.stringify(notes);
      if (note) logs.NOTES.append(`- ${note}`);
      hasNotes ||= note !== '';
      if (results.some((result) => result.skipRemainingCalls)) {
        logs.STEPS.append(`${name} skipped, because of the call before it`);
        continue;
      }
      if (name === finishTool.name && results.at(-1)?.observation && records.at(-1)?.tool !== collectTool.name) {
        logs.STEPS.append('finish skipped, because you had not yet seen what the call before it brought');
        continue;
      }

      for (const result of await invokeTool(name, args)) {
        const { url } = result;
        const requestList = describeRequests(context.browsing.takeRequests());
        const summary = result.summary + requestList;
        const observation = getObservation(result, name);
        const view = observation ? `${observation.heading}\n${observation.text}` : (result.feedback ?? null);
        results.push({ ...result, observation });
        records.push({ tool: name, input: args, summary, view });
        logs.STEPS.append(summary);
        const traceSummary = toSingleLine(result.summary, MAX_TRACE_SUMMARY_CHARS - requestList.length) + requestList;
        trace.recordStep({ action: name, summary: traceSummary, input, url, view });
        if (result.answer) return { results, records };
      }
    }
    // After a rejected `finish`, the model needs the same observations to correct its result.
    if (calls.some(({ name }) => name !== finishTool.name)) {
      const observations = results.flatMap((result) => result.observation ?? []);
      contextWindow.advance(observations, hasNotes);
    }
    return { results, records };
  };
}

/** Returns a function that validates `args` and runs the tool `name`. It converts a `ToolError` to a result. */
function createToolInvoker(context: ToolContext): (name: string, args: JsonObject) => Promise<ToolResult[]> {
  const tools = listTools(context.browsing.search !== undefined);
  const toolsByName = new Map(
    tools.map((tool) => [tool.name, { schema: tool.input, handler: tool.createHandler(context) }]),
  );

  return async (name, args) => {
    try {
      const tool = toolsByName.get(name);
      if (!tool) throw new ToolError(`There is no such tool. Use ${[...toolsByName.keys()].join(', ')}.`);
      return [await tool.handler(parseArguments(tool.schema, args))].flat();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const serializedArgs = toSingleLine(JSON.stringify(args), MAX_ECHOED_ARGUMENT_CHARS);
      const feedback = `Your ${name} call failed; see the steps. You sent: ${serializedArgs}`;
      return [{ summary: `${name} FAILED: ${error.message}`, feedback, skipRemainingCalls: true }];
    }
  };
}

/** Models often send null for an optional argument. */
function omitNulls(input: unknown): JsonObject {
  return isJsonObject(input) ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)) : {};
}

function getObservation(
  { observation, untrustedText, reportSubject }: ToolResult,
  toolName: string,
): Observation | undefined {
  if (!untrustedText) return observation;
  const heading = [`Report of ${toolName}`, reportSubject].filter(Boolean).join(' ');
  return {
    name: `the ${toolName} report`,
    heading,
    text: untrustedText,
    supplementary: true,
    key: reportSubject && heading,
  };
}
