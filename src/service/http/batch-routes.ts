import * as z from "zod";
import { batchCallSchema, batchSchema } from "../batches.js";
import { csvReply } from "./files.js";
import { apiRoute, type Route } from "./route.js";

export const cancelBatch = apiRoute("post", "/v1/batches/:id/cancel", {
  id: "cancelBatch",
  summary: "Cancel the rows of a batch that have not ended",
  reply: z.object({ cancelled: z.number().int() }),
  refusals: [404],
  handle: async ({ batches, param }) => ({ cancelled: await batches.cancel(param("id")) }),
});

export const getResults = apiRoute("get", "/v1/batches/:id/results", {
  id: "getBatchResults",
  summary: "The rows of a batch, with how each has ended so far",
  reply: "text/csv",
  refusals: [404],
  handle: async ({ c, batches, param }) => csvReply(c, "results.csv", await batches.results(param("id"))),
});

export const batchRoutes: Route[] = [
  apiRoute("post", "/v1/batches", {
    id: "startBatch",
    summary: "Run a saved task for each row of a spreadsheet, leaving out rows that have gone through before",
    body: batchCallSchema,
    reply: batchSchema,
    refusals: [404, 429, 503],
    handle: ({ batches, body }) => batches.start(body),
  }),
  cancelBatch,
  getResults,
];
