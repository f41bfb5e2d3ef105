import { forgetSites, listSites } from "../../known-sites.js";
import { apiRoute, type Route } from "./route.js";
import { forgottenSchema, sitesSchema } from "./schemas.js";

export const getSites = apiRoute("get", "/v1/sites", {
  id: "listSites",
  summary: "List the sites that have been learned",
  reply: sitesSchema,
  handle: async ({ service }) => ({ sites: await listSites(service.surefoot) }),
});

export const forgetSite = apiRoute("delete", "/v1/sites/:site", {
  id: "forgetSite",
  summary: "Forget a site, named by its host or by a percent-encoded address on it",
  reply: forgottenSchema,
  refusals: [400],
  handle: async ({ service, param }) => ({ forgotten: await forgetSites(service.surefoot, param("site")) }),
});

export const siteRoutes: Route[] = [
  getSites,
  forgetSite,
  apiRoute("delete", "/v1/sites", {
    id: "forgetAllSites",
    summary: "Forget every site",
    reply: forgottenSchema,
    handle: async ({ service }) => ({ forgotten: await forgetSites(service.surefoot) }),
  }),
];
