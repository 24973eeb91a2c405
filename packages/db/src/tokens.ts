import { hash, randomBytes } from 'node:crypto';

export function generateToken(): string {
  return randomBytes(24).toString('hex');
}

/** Tokens have 192 random bits, so they need neither a salt nor a slow hash. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'hex');
}
