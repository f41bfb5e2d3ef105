import { fileURLToPath } from "node:url";
import express from "express";
import { find, remove, save } from "../../store.js";

const STREAM = "text/vnd.turbo-stream.html";

const app = express()
  .set("view engine", "ejs")
  .use(express.urlencoded({ extended: true }), express.static("public"));
app.use("/turbo", express.static(fileURLToPath(new URL(".", import.meta.resolve("@hotwired/turbo")))));
// A form can only GET or POST, so it names any other method in a field, as in Rails.
app.use((request, _, next) => {
  if (request.body?._method) request.method = request.body._method.toUpperCase();
  next();
});

function respond(response, view, locals) {
  response.format({ [STREAM]: () => response.render(view, locals), html: () => response.redirect(303, "/") });
}

app.get("/", (_, response) => response.render("home"));
app.get("/tickets", ({ query }, response) => response.render("index", { tickets: find(query.q) }));
app.get("/tickets/new", (_, response) => response.render("new", { ticket: {}, error: null }));
app.post("/tickets", ({ body }, response) => {
  const { number, customer, job } = body.ticket;
  const ticket = { number, customer, job };
  if (save(ticket)) respond(response, "create", { ticket });
  else response.status(422).render("new", { ticket, error: "Number has already been taken" });
});
app.delete("/tickets/:number", ({ params: { number } }, response) => {
  if (remove(number)) respond(response, "destroy", { number });
  else response.sendStatus(404);
});
app.listen(process.env.PORT, "127.0.0.1");
