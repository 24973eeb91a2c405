import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Authenticated encryption at rest for signing secrets and the idempotent responses that contain them. */
export interface Sealer {
  seal(text: string): string;
  /** Throws if `sealed` was modified or encrypted with a different key. */
  unseal(sealed: string): string;
  /** Identifies the key without revealing it. */
  readonly checkValue: string;
}

export function createSealer(secretKey: string): Sealer {
  const deriveKey = (purpose: string): Buffer => Buffer.from(hkdfSync('sha256', secretKey, 'trawl', purpose, 32));
  const key = deriveKey('sealing');
  return {
    checkValue: deriveKey('check value').toString('hex'),
    seal(text) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key, nonce);
      return Buffer.concat([nonce, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]).toString(
        'base64',
      );
    },
    unseal(sealed) {
      const bytes = Buffer.from(sealed, 'base64');
      const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
    },
  };
}
