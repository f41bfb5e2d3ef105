import { bundleBrowserCode, bundleCommandLine } from "./bundle.mjs";
import { isBuilt } from "./freshness.mjs";

/** Tests read src directly, except for these two bundles. Rebuilding them takes a fraction of a second. */
export default async function beforeTests() {
  if (!isBuilt()) await Promise.all([bundleBrowserCode(), bundleCommandLine()]);
}
