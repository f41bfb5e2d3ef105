export const TASK_FILE = /\.(ya?ml|json)$/i;

/** The files and folders that are not looked into for tasks. */
export const PASSED_OVER = /^(\.|node_modules$|__MACOSX$|surefoot\.config\.yaml$|package(-lock)?\.json$)/;
