import { type DestinationStream, type Logger, pino, stdSerializers } from 'pino';

export type Log = Logger;

interface LogSettings {
  TRAWL_LOG_LEVEL: string;
  TRAWL_SECRET_KEY?: string;
  TRAWL_ADMIN_TOKEN?: string;
  ANTHROPIC_API_KEY?: string;
  ANTHROPIC_AUTH_TOKEN?: string;
  OPENAI_API_KEY?: string;
  BRAVE_API_KEY?: string;
}

const REDACTED = '[redacted]';
const API_KEY_OR_URL_PASSWORD = /pcft_live_[\w-]+|(?<=:\/\/[^\s"\\/:@]*:)[^\s"\\/]+(?=@)/g;
/** Shorter values are placeholders, and redacting them would also match unrelated text. */
const MIN_SECRET_CHARS = 8;

/** Creates a JSON Lines logger. Secrets are redacted from the serialized line, which covers every field and error. */
export function createLog(service: string, settings: LogSettings, destination?: DestinationStream): Log {
  const secrets = [
    settings.TRAWL_SECRET_KEY,
    settings.TRAWL_ADMIN_TOKEN,
    settings.ANTHROPIC_API_KEY,
    settings.ANTHROPIC_AUTH_TOKEN,
    settings.OPENAI_API_KEY,
    settings.BRAVE_API_KEY,
  ].flatMap((secret = '') => (secret.length < MIN_SECRET_CHARS ? [] : [JSON.stringify(secret).slice(1, -1)]));
  const redactSecrets = (line: string): string =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, REDACTED), line)
      .replace(API_KEY_OR_URL_PASSWORD, REDACTED);
  return pino(
    {
      name: service,
      level: settings.TRAWL_LOG_LEVEL,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: serializeError },
      hooks: { streamWrite: redactSecrets },
    },
    destination,
  );
}

/**
 * Omits all other properties of `error`, because libraries attach requests to errors, including headers and passwords.
 */
function serializeError(error: unknown): object {
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { type, code, message, stack } = stdSerializers.err(error as Error) as Record<string, unknown>;
  return { type, code, message, stack };
}
