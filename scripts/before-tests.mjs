import { bundleBrowserCode, bundleNodeCode } from "./bundle.mjs";
import { isBuilt } from "./freshness.mjs";

/** Tests read src directly, except for these two bundles. Rebuilding them takes a second. */
export default async function beforeTests() {
  if (!isBuilt()) await Promise.all([bundleBrowserCode(), bundleNodeCode()]);
}
