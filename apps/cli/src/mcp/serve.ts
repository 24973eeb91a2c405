import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { describeIssue } from '@trawl/contract/describe-issue';
import { z } from 'zod';
import { connectToServer, type ServerConnection } from '../remote/connect.ts';
import { onInterrupt } from '../terminal.ts';
import { createMcpServer } from './server.ts';

/** Runs the MCP server until stdin closes or the process receives a termination signal. */
export async function serveMcp(version: string): Promise<void> {
  // The MCP library validates tool inputs itself, so the messages can only be set globally.
  z.config({ customError: describeIssue });
  let temporaryServer: Promise<ServerConnection> | undefined;

  // Only a temporary server is cached. An external one may change its URL or stop between tool calls.
  async function getClient(): Promise<ServerConnection['trawl']> {
    const serverPromise = (temporaryServer ??= connectToServer('job'));
    const server = await serverPromise.catch((error: unknown) => {
      temporaryServer = undefined;
      throw error;
    });
    if (!server.isTemporary) temporaryServer = undefined;
    return server.trawl;
  }

  const stdio = serveStdio(() => createMcpServer(getClient, version));
  await new Promise((resolve) => {
    process.stdin.once('close', resolve);
    onInterrupt(resolve);
  });
  await stdio.close();
  await (await temporaryServer)?.close();
}
