import { z } from 'zod';
import type { CallsByCollection } from '../collect/collect-list.ts';
import type { Observation } from '../context-window.ts';
import type { AgentContext } from '../context.ts';
import type { Answer } from '../task.ts';

export interface ToolContext extends AgentContext {
  callsByCollection: CallsByCollection;
}

export interface Tool<Input = unknown> {
  name: string;
  /** Sent in every request, like each `describe` in `input`, so it should be short. */
  description: string;
  input: z.ZodType<Input>;
  /** Called once per job. A tool keeps its per-job state in the handler's closure. */
  createHandler(context: ToolContext): ToolHandler<Input>;
}

/** Throws `ToolError` for an error that the model can correct, and `JobError` to fail the job. */
export type ToolHandler<Input> = (input: Input) => Promise<ToolResult | ToolResult[]> | ToolResult;

export interface ToolResult {
  /** One line, appended to the step history and the trace. */
  summary: string;
  url?: string;
  /** Added to the context window. */
  observation?: Observation;
  /** Added to the context window as a supplementary observation. */
  untrustedText?: string;
  /** What `untrustedText` is about, such as a set's id. It replaces the tool's earlier report on the same subject. */
  reportSubject?: string;
  /** Trusted instructions for the model, included in the next request only. */
  feedback?: string;
  /** Skips the later calls of the same reply, which assumed that this call would succeed. */
  skipRemainingCalls?: boolean;
  /** Exempts the step from the step budget and loop detection, because `finish` limits schema violations itself. */
  violatesSchema?: boolean;
  /** If set, the job succeeds with this answer. */
  answer?: Answer;
}

/** The `notes` argument of tools that replace the current page. The tool executor stores its value. */
export const notes = z.string().optional();

/** Infers the handler's input type from `tool.input`, and erases it so that all tools fit one list. */
export function defineTool<Input>(tool: Tool<Input>): Tool {
  return tool as Tool;
}
