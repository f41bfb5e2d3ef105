/** Gives the browser `*.test` host names and keeps it on loopback. */
export const LOOPBACK_ONLY = [
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];
