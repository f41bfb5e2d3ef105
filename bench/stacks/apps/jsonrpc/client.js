import { JSONRPCClient } from "json-rpc-2.0";
import { createApp } from "vue/dist/vue.esm-browser.prod.js";

const rpc = new JSONRPCClient(async (request) => {
  const response = await fetch("/json-rpc", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(request),
  });
  if (response.status === 200) rpc.receive(await response.json());
  else if (request.id !== undefined) throw new Error(response.statusText);
});

const blank = () => ({ berth: "", vessel: "", kind: "" });

const template = `
  <h1>Gull Point Marina</h1>
  <div v-if="message" class="alert" :class="'alert-' + message.kind" role="alert">{{ message.text }}</div>
  <form @submit.prevent="assign">
    <fieldset>
      <legend>Arrival</legend>
      <label>Berth <input v-model.trim="draft.berth" size="4" required></label>
      <label>Vessel <input v-model.trim="draft.vessel" required></label>
      <label>Type <input v-model.trim="draft.kind" required></label>
      <button type="submit">Assign berth</button>
    </fieldset>
  </form>
  <h2>Moorings</h2>
  <form @submit.prevent="load">
    <label>Keyword <input v-model.trim="text"></label>
    <button type="submit">Find</button>
  </form>
  <table>
    <thead><tr><th>Berth</th><th>Vessel</th><th>Type</th><th></th></tr></thead>
    <tbody>
      <tr v-for="mooring in moorings" :key="mooring.berth">
        <td>{{ mooring.berth }}</td>
        <td>{{ mooring.vessel }}</td>
        <td>{{ mooring.kind }}</td>
        <td><button type="button" @click="remove(mooring)">Delete</button></td>
      </tr>
    </tbody>
  </table>`;

createApp({
  template,
  data: () => ({ moorings: [], text: "", draft: blank(), message: null }),
  mounted() {
    this.load();
  },
  methods: {
    async load() {
      const { text } = this;
      this.moorings = await (text ? rpc.request("moorings.search", { text }) : rpc.request("moorings.list"));
    },
    async assign() {
      try {
        await rpc.request("moorings.assign", this.draft);
        this.message = { kind: "success", text: `${this.draft.vessel} now has berth ${this.draft.berth}` };
        this.draft = blank();
        await this.load();
      } catch (error) {
        this.message = { kind: "danger", text: error.message };
      }
    },
    async remove({ berth, vessel }) {
      if (!confirm(`Delete the mooring of ${vessel}?`)) return;
      try {
        await rpc.request("moorings.delete", { berth });
        this.message = { kind: "success", text: `Berth ${berth} is free again` };
        await this.load();
      } catch (error) {
        this.message = { kind: "danger", text: error.message };
      }
    },
  },
}).mount("#app");
