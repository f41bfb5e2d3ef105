import { join } from "node:path";

// Next would otherwise take the repository's lock file for this application's root.
export default { outputFileTracingRoot: join(import.meta.dirname, "../..") };
