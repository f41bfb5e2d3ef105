import { serveSite } from "../../test/support/site.js";

export const ROWS_A_PAGE = 50;

const range = (count: number, from = 0): number[] => Array.from({ length: count }, (_, at) => from + at);
/** Lowest two thirds of the way down, wherever the list ends. */
const priceOf = (at: number, size: number): number => 20 + Math.abs(at - cheapestOf(size));
export const cheapestOf = (size: number): number => Math.floor((size * 2) / 3);

const parcels = (numbers: number[]): string =>
  `<title>Parcels</title><main><h1>Parcels</h1><table><thead><tr><th>Number<th>Town<th>Weight<th></thead><tbody>${numbers
    .map(
      (at) => `<tr><td><a href="/parcel?number=P${at}">P${at}</a><td>Town ${at % 37}<td>${at % 19} kg<td>
        <form method="post" action="/delete?number=P${at}"><button>Delete</button></form>`,
    )
    .join("")}</table>`;

/** Pages whose `size` is in their address. */
export const serveFeatureSite = (): ReturnType<typeof serveSite> =>
  serveSite({
    "/table": ({ query }) => parcels(range(Number(query.size))),
    "/pages": ({ query: { size, page = "0" } }) => {
      const next = Number(page) + 1;
      const pager = next < Number(size) ? `<a href="/pages?size=${size}&page=${next}">Next page</a>` : "";
      return `${parcels(range(ROWS_A_PAGE, Number(page) * ROWS_A_PAGE))}${pager}`;
    },
    "/parcel": ({ query }) =>
      `<title>Parcel</title><h1>Parcel ${query.number}</h1><dl><dt>Courier<dd>Van for ${query.number}</dl>`,
    "POST /delete": ({ query }) => `<title>Parcels</title><p role="status">Parcel ${query.number} was deleted</p>`,
    "/shop": ({ query }) =>
      `<title>Lamps</title><main><h1>Lamps</h1><ul>${range(Number(query.size))
        .map(
          (at) => `<li><h2><a href="/lamp?number=${at}">Lamp ${at}</a></h2><p>$${priceOf(at, Number(query.size))}.00`,
        )
        .join("")}</ul>`,
    "/lamp": ({ query }) => `<title>Lamp</title><h1>About lamp ${query.number}</h1>`,
    "/survey": ({ query }) =>
      `<title>Stock count</title><h1>Stock count</h1><form method="post">${range(Number(query.size))
        .map((at) => `<p><label>Shelf ${at} <input name="shelf${at}"></label>`)
        .join("")}<button>Save</button></form>`,
    "POST /survey": `<title>Stock count</title><p role="status">The count was saved</p>`,
  });
