import { error, fail } from "@sveltejs/kit";
import { find, remove, save } from "../../../../store.js";

export function load({ url }) {
  const q = url.searchParams.get("q") ?? "";
  return { q, dogs: find(q) };
}

export const actions = {
  async create({ request }) {
    const { chip, name, breed } = Object.fromEntries(await request.formData());
    const dog = { chip, name, breed };
    if (!save(dog)) return fail(422, { dog, duplicate: true });
    return { enrolled: name };
  },
  async delete({ request }) {
    const data = await request.formData();
    if (!remove(data.get("chip"))) error(404, "No such dog");
  },
};
