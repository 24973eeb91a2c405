import http from 'node:http';
import https from 'node:https';
import type { Duplex } from 'node:stream';
import { connect, type ConnectionOptions } from 'node:tls';
import type { Guard } from './guard.ts';

/** Creates HTTP agents that connect only through `guard`. A blocked request fails with the `EgressError` code. */
export function createGuardedAgents(
  guard: Guard,
  agentOptions: http.AgentOptions = {},
): { http: http.Agent; https: https.Agent } {
  function applyGuard<A extends http.Agent>(
    agent: A,
    wrapSocket: (socket: Duplex, options: http.ClientRequestArgs) => Duplex,
  ): A {
    agent.createConnection = (options, callback) => {
      const target = { host: String(options.host).replace(/\.$/, ''), port: Number(options.port) };
      guard
        .dialTarget(target)
        .then((socket) => wrapSocket(socket, options))
        .then(
          (stream) => callback?.(null, stream),
          (error: Error) => (callback as (error: Error) => void)(error),
        );
      return undefined;
    };
    return agent;
  }

  return {
    http: applyGuard(new http.Agent(agentOptions), (socket) => socket),
    https: applyGuard(new https.Agent(agentOptions), startTls),
  };
}

/**
 * Node fails a request if its socket has unread bytes on assignment, which occurs if the server responds quickly to the
 * TLS handshake. Setting `connecting` defers the handshake until the socket is assigned to the request.
 */
function startTls(socket: Duplex, options: http.ClientRequestArgs): Duplex {
  Object.assign(socket, { connecting: true });
  setImmediate(() => Object.assign(socket, { connecting: false }).emit('connect'));
  return connect({ ...(options as ConnectionOptions), socket });
}
