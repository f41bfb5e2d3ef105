import { initTRPC, TRPCError } from "@trpc/server";
import { createExpressMiddleware } from "@trpc/server/adapters/express";
import express from "express";
import { z } from "zod";
import { find, remove, save } from "../../store.js";

const { router, procedure } = initTRPC.create();
const text = z.string().min(1);

const appRouter = router({
  studio: router({ info: procedure.query(() => ({ name: "Lamplight Studios" })) }),
  gear: router({
    all: procedure.input(z.object({ term: z.string() })).query(({ input }) => find(input.term)),
    register: procedure.input(z.object({ tag: text, name: text, shelf: text })).mutation(({ input }) => {
      if (!save(input)) throw new TRPCError({ code: "CONFLICT", message: `Tag ${input.tag} is already in use` });
      return input;
    }),
    retire: procedure.input(z.object({ tag: text })).mutation(({ input }) => {
      if (!remove(input.tag)) throw new TRPCError({ code: "NOT_FOUND" });
      return input;
    }),
  }),
});

express()
  .use("/api/trpc", createExpressMiddleware({ router: appRouter }))
  .use(express.static("public"), express.static("dist"))
  .listen(process.env.PORT, "127.0.0.1");
