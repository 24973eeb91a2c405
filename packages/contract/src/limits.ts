const MIB = 1024 * 1024;

/** Hard size limits, documented in `docs/limits.md`. */
export const LIMITS = {
  requestBytes: MIB,
  schemaBytes: MIB / 4,
  schemaDepth: 100,
  descriptionChars: 2000,
  seedUrls: 50,
  seedUrlChars: 8192,
  webhookUrlChars: 2048,
  metadataPairs: 16,
  metadataKeyChars: 64,
  metadataValueChars: 512,
  queuedJobsPerWorkspace: 50_000,
  pageBytes: 32 * MIB,
  pageNodes: 900_000,
  documentBytes: 25 * MIB,
  resultBytes: 25 * MIB,
  rows: 100_000,
  crawlRequestBytes: 8 * MIB,
  crawlUrls: 10_000,
  crawlPages: 1_000_000,
  activeCrawlsPerWorkspace: 1000,
  globs: 100,
  globChars: 200,
} as const;
