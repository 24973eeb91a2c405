import type { AddressInfo } from 'node:net';
import type { CreateJob } from '@trawl/contract/jobs';
import { connectDb } from '@trawl/db/client';
import express from 'express';

/** Baseline server: one Prisma call per request, without auth, validation, rate limits, queueing, logs or metrics. */
function serveBareApi(databaseUrl: string): void {
  const db = connectDb(databaseUrl);
  const server = express()
    .post('/v1/workspaces/:workspace_id/jobs', express.json(), async (req, res) => {
      const body = req.body as CreateJob;
      const data = {
        workspaceId: req.params.workspace_id,
        description: body.description,
        jsonSchema: JSON.stringify(body.json_schema),
        suggestedUrls: body.suggested_urls ?? [],
        maxSteps: 10,
        timeoutS: 120,
        modelTier: 'default',
      };
      res.status(201).json(await db.job.create({ data }));
    })
    .get('/v1/workspaces/:workspace_id/jobs/:id', async (req, res) => {
      res.json(await db.job.findUnique({ where: { id: req.params.id } }));
    })
    .listen(0, '127.0.0.1', () => process.send?.((server.address() as AddressInfo).port));
  process.on('disconnect', () => process.exit());
}

if (import.meta.main) serveBareApi(process.argv[2]!);
