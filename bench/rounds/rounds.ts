/** The applications of each round, in the order in which the rounds were first run. */
export const ROUNDS: string[][] = [
  ["roundup", "syncthing"],
  ["wagtail", "mlflow"],
  ["phpmyadmin", "prefect"],
  ["trac", "directus"],
  ["spip", "jupyterlab"],
  ["cacti", "pgadmin"],
];
