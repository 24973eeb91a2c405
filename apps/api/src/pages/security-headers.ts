import type { RequestHandler } from 'express';
import helmet from 'helmet';

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Sets a same-origin CSP and forbids framing. `directiveOverrides` relaxes the policy for third-party UIs. */
export function createSecurityHeadersMiddleware(directiveOverrides: Record<string, string[]> = {}): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: NONE,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        fontSrc: SELF,
        imgSrc: SELF,
        connectSrc: SELF,
        ...directiveOverrides,
      },
    },
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // HSTS is the responsibility of the proxy that terminates TLS.
    strictTransportSecurity: false,
  });
}

/** CSP directives that Swagger UI and Bull Board require. Neither requires inline scripts. */
export const INLINE_STYLE_DIRECTIVES = { styleSrc: [...SELF, "'unsafe-inline'"], imgSrc: [...SELF, 'data:'] };
