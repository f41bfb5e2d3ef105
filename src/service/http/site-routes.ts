import { forgetSites, listSites } from "../../known-sites.js";
import { type Route, route } from "./route.js";
import { forgottenSchema, sitesSchema } from "./schemas.js";

export const getSites = route({
  id: "listSites",
  method: "get",
  path: "/v1/sites",
  key: "api",
  summary: "List the sites that have been learned",
  reply: sitesSchema,
  handle: async ({ service }) => ({ sites: await listSites(service.surefoot) }),
});

export const forgetSite = route({
  id: "forgetSite",
  method: "delete",
  path: "/v1/sites/:site",
  key: "api",
  summary: "Forget a site, named by its host or by a percent-encoded address on it",
  reply: forgottenSchema,
  refusals: [400],
  handle: async ({ service, param }) => ({ forgotten: await forgetSites(service.surefoot, param("site")) }),
});

export const siteRoutes: Route[] = [
  getSites,
  forgetSite,
  route({
    id: "forgetAllSites",
    method: "delete",
    path: "/v1/sites",
    key: "api",
    summary: "Forget every site",
    reply: forgottenSchema,
    handle: async ({ service }) => ({ forgotten: await forgetSites(service.surefoot) }),
  }),
];
