/** Where the person is. It all stands after the #, which no server is sent. */
export interface Route {
  page: string;
  /** Such as a task's id. */
  item?: string;
  query: URLSearchParams;
}

export function currentRoute(): Route {
  const hash = location.hash.slice(1);
  const [path = "", query = ""] = hash.startsWith("/") ? hash.split("?") : ["", hash];
  const [, page = "", item] = path.split("/").map((part) => new URLSearchParams(`part=${part}`).get("part") ?? "");
  return { page, item, query: new URLSearchParams(query) };
}

export function linkTo(page: string, item?: string, query: Record<string, string | null | undefined> = {}): string {
  const given = Object.entries(query).filter((pair): pair is [string, string] => Boolean(pair[1]));
  const search = given.length > 0 ? `?${new URLSearchParams(given)}` : "";
  return `#/${page}${item ? `/${encodeURIComponent(item)}` : ""}${search}`;
}
