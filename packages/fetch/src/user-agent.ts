/** The product token matched against `User-agent` lines in robots.txt. */
export const PRODUCT_TOKEN = 'Trawl';

/** Appends the product token to `baseUserAgent`, which is kept so that sites serve compatible content. */
export function buildUserAgent(baseUserAgent: string): string {
  return `${baseUserAgent} ${PRODUCT_TOKEN}/0.1 (automated extraction)`;
}
