import { ApolloServer } from "@apollo/server";
import { ApolloServerErrorCode } from "@apollo/server/errors";
import {
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { expressMiddleware } from "@as-integrations/express5";
import express from "express";
import { GraphQLError } from "graphql";
import { find, remove, save } from "../../store.js";

const typeDefs = `#graphql
  type Wine { bin: ID!, name: String!, region: String! }
  input WineInput { bin: ID!, name: String!, region: String! }
  type Query { wines(search: String): [Wine!]! }
  type Mutation {
    addWine(input: WineInput!): Wine!
    removeWine(bin: ID!): ID!
  }
`;

const badInput = (message) => new GraphQLError(message, { extensions: { code: ApolloServerErrorCode.BAD_USER_INPUT } });

const resolvers = {
  Query: { wines: (_, { search }) => find(search ?? "") },
  Mutation: {
    addWine(_, { input }) {
      if (!save(input)) throw badInput(`Bin ${input.bin} already holds another wine.`);
      return input;
    },
    removeWine(_, { bin }) {
      if (!remove(bin)) throw badInput(`Bin ${bin} is empty.`);
      return bin;
    },
  },
};

const plugins = [ApolloServerPluginLandingPageDisabled(), ApolloServerPluginUsageReportingDisabled()];
const server = new ApolloServer({ typeDefs, resolvers, plugins });
await server.start();

express()
  .use("/graphql", express.json(), expressMiddleware(server))
  .use(express.static("public"), express.static("dist"))
  .listen(process.env.PORT, "127.0.0.1");
