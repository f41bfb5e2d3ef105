// Four screens of a purchasing application, chosen by the query string.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import "@mdi/font/css/materialdesignicons.css";
import "vuetify/styles";
import { computed, createApp, reactive, ref } from "vue";
import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import * as directives from "vuetify/directives";

const pad = (n) => String(n).padStart(2, "0");
const text = (value) => {
  if (Array.isArray(value)) return value.map(text).join(",");
  if (value instanceof Date) return `${value.getFullYear()}-${pad(value.getMonth() + 1)}-${pad(value.getDate())}`;
  if (value instanceof File) return value.name;
  return String(value ?? "");
};
const report = (name, value) => window.report(name, text(value));

const form = {
  title: "Purchase request",
  setup: () => ({
    request: reactive({
      title: "Trade fair stand",
      department: "Operations",
      country: null,
      approvers: [],
      tags: ["events"],
      needed: new Date(2027, 1, 10),
      time: "09:00",
      quantity: 1,
      priority: "Normal",
      files: [],
    }),
    departments: [
      "Customer Support",
      "Engineering",
      "Finance",
      "Legal",
      "Marketing",
      "Operations",
      "Product Marketing",
      "Sales",
    ],
    countries: [
      "Argentina",
      "Australia",
      "Austria",
      "Belgium",
      "Brazil",
      "Canada",
      "Chile",
      "China",
      "Czechia",
      "Denmark",
      "Estonia",
      "Finland",
      "France",
      "Germany",
      "Greece",
      "Hungary",
      "India",
      "Indonesia",
      "Ireland",
      "Italy",
      "Japan",
      "Kenya",
      "Mexico",
      "Netherlands",
      "New Zealand",
      "Norway",
      "Poland",
      "Portugal",
      "Singapore",
      "South Africa",
      "Spain",
      "Sweden",
      "Switzerland",
      "United Kingdom",
      "United States",
      "Vietnam",
    ],
    people: ["Amira Haddad", "Ben Okafor", "Clara Jensen", "Diego Ruiz", "Elena Petrova", "Farid Khan"],
    sent: ref(false),
  }),
  template: `
    <v-form @submit.prevent="sent = true; report('submit', request.title)">
      <v-row>
        <v-col cols="6">
          <v-text-field v-model="request.title" label="Title" @update:model-value="report('title', $event)" />
          <v-select v-model="request.department" label="Department" :items="departments" @update:model-value="report('department', $event)" />
          <v-autocomplete v-model="request.country" label="Supplier country" :items="countries" @update:model-value="report('country', $event)" />
          <v-select v-model="request.approvers" label="Approvers" :items="people" multiple chips @update:model-value="report('approvers', $event)" />
          <v-combobox v-model="request.tags" label="Tags" :items="['events', 'hardware', 'software', 'travel']" multiple chips closable-chips
            @update:model-value="report('tags', $event)" />
          <v-radio-group v-model="request.priority" label="Priority" inline @update:model-value="report('priority', $event)">
            <v-radio v-for="p in ['Low', 'Normal', 'High']" :key="p" :label="p" :value="p" />
          </v-radio-group>
        </v-col>
        <v-col cols="6">
          <v-date-input v-model="request.needed" label="Needed by" @update:model-value="report('needed', $event)" />
          <v-time-input v-model="request.time" label="Delivery time" @update:model-value="report('time', $event)" />
          <v-number-input v-model="request.quantity" label="Quantity" :min="1" @update:model-value="report('quantity', $event)" />
          <v-file-upload v-model="request.files" title="Drag and drop the contract here" density="comfortable" clearable
            @update:model-value="report('contract', $event)" />
        </v-col>
      </v-row>
      <v-btn type="submit" color="primary">Submit request</v-btn>
      <v-snackbar v-model="sent" text="Request submitted" />
    </v-form>`,
};

const table = {
  title: "Purchase orders",
  setup() {
    const suppliers = [
      "Northwind Paper",
      "Alder Logistics",
      "Kestrel Systems",
      "Bluebell Catering",
      "Orion Print",
      "Fenwick Tools",
      "Marlow Office",
    ];
    const orders = ref(
      Array.from({ length: 43 }, (_, i) => ({
        id: `PO-${2001 + i}`,
        supplier: suppliers[i % 7],
        date: `2027-02-${pad(1 + ((i * 5) % 28))}`,
        status: ["Open", "Approved", "Received"][i % 3],
        total: 180 + ((i * 731) % 4200),
      })),
    );
    const period = ref([new Date(2027, 1, 1), new Date(2027, 1, 28)]);
    const shown = computed(() => {
      const days = (period.value ?? []).map(text);
      return days.length < 2 ? orders.value : orders.value.filter((o) => o.date >= days[0] && o.date <= days.at(-1));
    });
    const doomed = ref(null);
    const notice = ref("");
    return {
      shown,
      period,
      doomed,
      notice,
      selected: ref([]),
      headers: [
        { title: "Order", key: "id" },
        { title: "Supplier", key: "supplier" },
        { title: "Date", key: "date" },
        { title: "Status", key: "status" },
        { title: "Total", key: "total", align: "end" },
        { title: "Actions", key: "actions", align: "end", sortable: false },
      ],
      // A range may hold every day in it, so only its ends are reported.
      ends: (days) => (days?.length > 1 ? [days[0], days.at(-1)] : days),
      act(name, value, message) {
        report(name, value);
        notice.value = message;
      },
      remove() {
        report("delete", doomed.value.id);
        orders.value = orders.value.filter((o) => o.id !== doomed.value.id);
        doomed.value = null;
      },
    };
  },
  template: `
    <div class="d-flex justify-space-between">
      <v-date-input v-model="period" label="Order period" multiple="range" max-width="368" @update:model-value="report('period', ends($event))" />
      <v-btn color="primary" append-icon="mdi-menu-down">
        Actions
        <v-menu activator="parent">
          <v-list>
            <v-list-item title="Print" @click="act('action', 'Print', 'Sent to the printer')" />
            <v-list-item title="Send reminders" @click="act('action', 'Send reminders', 'Reminders sent')" />
            <v-list-item title="Export" link append-icon="mdi-menu-right">
              <v-menu activator="parent" :open-on-focus="false" open-on-hover submenu>
                <v-list>
                  <v-list-item v-for="f in ['CSV', 'Excel', 'PDF']" :key="f" :title="f" @click="act('export', f, 'Exported as ' + f)" />
                </v-list>
              </v-menu>
            </v-list-item>
          </v-list>
        </v-menu>
      </v-btn>
    </div>
    <v-data-table v-model="selected" :headers="headers" :items="shown" show-select
      @update:model-value="report('selected', $event)" @update:page="report('page', $event)" @update:items-per-page="report('per-page', $event)"
      @update:sort-by="report('sort', $event.map((s) => s.key + ' ' + s.order))">
      <template #item.total="{ value }">{{ value.toLocaleString('en-US', { style: 'currency', currency: 'USD' }) }}</template>
      <template #item.actions="{ item }">
        <div class="d-flex ga-2 justify-end">
          <v-icon color="medium-emphasis" icon="mdi-content-copy" size="small" @click="act('copy', item.id, 'Copied ' + item.id)" />
          <v-icon color="medium-emphasis" icon="mdi-delete" size="small" @click="doomed = item" />
        </div>
      </template>
    </v-data-table>
    <v-dialog :model-value="!!doomed" max-width="440" @update:model-value="doomed = null">
      <v-card title="Delete order" :text="doomed ? 'Are you sure you want to delete ' + doomed.id + '?' : ''">
        <v-card-actions>
          <v-btn text="Cancel" @click="doomed = null" />
          <v-btn text="Delete" color="error" @click="remove" />
        </v-card-actions>
      </v-card>
    </v-dialog>
    <v-snackbar :model-value="!!notice" :text="notice" @update:model-value="notice = ''" />`,
};

const settings = {
  title: "Settings",
  setup() {
    const branch = (title, ...children) => ({
      title,
      children: children.map((c) => (typeof c === "string" ? { title: c } : c)),
    });
    return {
      state: reactive({
        tab: "General",
        summary: true,
        alerts: true,
        approve: false,
        threshold: 80,
        panel: undefined,
        sites: [],
      }),
      policies: {
        "Payment terms": "Invoices are paid 30 days after they are received.",
        "Returns policy": "Goods may be returned within 14 days of delivery.",
        "Data retention": "Closed orders are kept for seven years.",
      },
      sites: [
        branch("Americas", branch("Canada", "Montreal", "Toronto"), branch("United States", "Austin", "Denver")),
        branch("Europe", branch("France", "Lyon", "Paris"), branch("Germany", "Berlin", "Hamburg")),
      ],
    };
  },
  template: `
    <v-tabs v-model="state.tab" color="primary" @update:model-value="report('tab', $event)">
      <v-tab v-for="t in ['General', 'Members', 'Billing']" :key="t" :value="t">{{ t }}</v-tab>
    </v-tabs>
    <v-tabs-window v-model="state.tab">
      <v-tabs-window-item value="General" class="pa-4">
        <v-row>
          <v-col cols="7">
            <v-switch v-model="state.summary" label="Weekly summary email" color="primary" hide-details @update:model-value="report('summary', $event)" />
            <v-switch v-model="state.alerts" label="Budget alerts" color="primary" hide-details @update:model-value="report('alerts', $event)" />
            <v-switch v-model="state.approve" label="Approve small orders automatically" color="primary" @update:model-value="report('approve', $event)" />
            <v-slider v-model="state.threshold" label="Alert threshold" :step="5" thumb-label @update:model-value="report('threshold', $event)">
              <template #append>{{ state.threshold }}%</template>
            </v-slider>
            <v-expansion-panels v-model="state.panel" @update:model-value="report('panel', $event)">
              <v-expansion-panel v-for="(body, name) in policies" :key="name" :value="name" :title="name" :text="body" />
            </v-expansion-panels>
          </v-col>
          <v-col cols="5">
            <v-card title="Delivery sites">
              <v-treeview v-model:selected="state.sites" :items="sites" item-value="title" selectable select-strategy="classic"
                @update:selected="report('sites', $event)" />
            </v-card>
          </v-col>
        </v-row>
      </v-tabs-window-item>
      <v-tabs-window-item value="Members" class="pa-4">12 of 20 seats are in use.</v-tabs-window-item>
      <v-tabs-window-item value="Billing" class="pa-4">The Business plan renews on 1 June 2027.</v-tabs-window-item>
    </v-tabs-window>`,
};

const wizard = {
  title: "New supplier",
  setup: () => ({ supplier: reactive({ name: "Harbour Freight", iban: "" }), step: ref(1) }),
  template: `
    <v-stepper v-model="step" :items="['Company', 'Bank details', 'Review']" @update:model-value="report('step', $event)">
      <template #item.1><v-text-field v-model="supplier.name" label="Company name" @update:model-value="report('name', $event)" /></template>
      <template #item.2><v-text-field v-model="supplier.iban" label="IBAN" @update:model-value="report('iban', $event)" /></template>
      <template #item.3><v-card :title="supplier.name" :text="supplier.iban || 'No bank account given'" flat /></template>
    </v-stepper>`,
};

const screen = { form, table, settings, wizard }[location.search.slice(1)] ?? form;
const app = createApp({
  components: { CurrentScreen: screen },
  setup: () => ({
    drawer: ref(false),
    section: ref(null),
    title: screen.title,
    sections: {
      Dashboard: "mdi-view-dashboard",
      Suppliers: "mdi-truck",
      Budgets: "mdi-wallet",
      Reports: "mdi-chart-bar",
    },
  }),
  template: `
    <v-app>
      <v-app-bar color="primary">
        <v-app-bar-nav-icon @click.stop="drawer = !drawer" />
        <v-app-bar-title>Purchasing</v-app-bar-title>
      </v-app-bar>
      <v-navigation-drawer v-model="drawer" temporary>
        <v-list nav>
          <v-list-item v-for="(icon, name) in sections" :key="name" :title="name" :prepend-icon="icon"
            @click="section = name; drawer = false; report('section', name)" />
        </v-list>
      </v-navigation-drawer>
      <v-main>
        <v-container>
          <h1 class="text-headline-medium mt-0 mb-4">{{ section ?? title }}</h1>
          <v-empty-state v-if="section" title="Nothing here yet" />
          <current-screen v-else />
        </v-container>
      </v-main>
    </v-app>`,
});
app.config.globalProperties.report = report;
app.use(createVuetify({ components, directives })).mount("#root");
