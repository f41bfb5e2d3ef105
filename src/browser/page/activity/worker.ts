/** Runs in every worker before its own script. */
export {};
