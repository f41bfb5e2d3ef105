import express from "express";
import { JSONRPCErrorException, JSONRPCServer } from "json-rpc-2.0";
import { find, remove, save } from "../../store.js";

const OCCUPIED = 1001;
const VACANT = 1002;

// The caller is told of a refusal, so there is nothing to log.
const errorListener = (message, error) => error instanceof JSONRPCErrorException || console.warn(message, error);

const rpc = new JSONRPCServer({ errorListener });
rpc.addMethod("moorings.list", () => find());
rpc.addMethod("moorings.search", ({ text }) => find(text));
rpc.addMethod("moorings.assign", ({ berth, vessel, kind }) => {
  if (!save({ berth, vessel, kind })) throw new JSONRPCErrorException(`Berth ${berth} is occupied`, OCCUPIED);
  return true;
});
rpc.addMethod("moorings.delete", ({ berth }) => {
  if (!remove(berth)) throw new JSONRPCErrorException(`Berth ${berth} is vacant`, VACANT);
  return true;
});

express()
  .post("/json-rpc", express.json(), async ({ body }, response) => {
    const answer = await rpc.receive(body);
    if (answer) response.json(answer);
    else response.sendStatus(204);
  })
  .use(express.static("public"), express.static("dist"))
  .listen(process.env.PORT, "127.0.0.1");
