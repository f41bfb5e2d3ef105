// Four screens of a vehicle fleet application, chosen by the query string.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import "@quasar/extras/material-icons/material-icons.css";
import "quasar/dist/quasar.css";
import * as quasar from "quasar";
import { createApp, reactive, ref, watch } from "vue";

const text = (value) => {
  if (Array.isArray(value)) return value.map(text).join(",");
  if (value instanceof File) return value.name;
  if (value && typeof value === "object") return value.unit ?? text(Object.values(value));
  return String(value ?? "");
};
const report = (name, value) => window.report(name, text(value));

function fields(initial) {
  const state = reactive(initial);
  for (const name in initial)
    watch(
      () => text(state[name]),
      (value) => report(name, value),
    );
  return state;
}

const PickerIcon = {
  props: ["name"],
  template: `
    <q-icon :name="name" class="cursor-pointer">
      <q-popup-proxy cover transition-show="scale" transition-hide="scale"><slot /></q-popup-proxy>
    </q-icon>`,
};
const CloseRow = {
  template: `<div class="row justify-end"><q-btn v-close-popup label="Close" color="primary" flat /></div>`,
};

const MAKES = [
  "Citroen",
  "DAF",
  "Fiat",
  "Ford",
  "Isuzu",
  "Iveco",
  "MAN",
  "Mercedes-Benz",
  "Renault",
  "Scania",
  "Volkswagen",
  "Volvo",
];
const form = {
  title: "Workshop booking",
  components: { CloseRow, PickerIcon },
  setup() {
    const makes = ref(MAKES);
    return {
      s: fields({
        garage: "Central depot",
        make: null,
        work: [],
        codes: ["P0171"],
        date: "2027/09/06",
        time: "08:00",
        mileage: 61200,
        fuel: "Diesel",
        sheet: null,
      }),
      makes,
      filter: (query, update) =>
        update(() => {
          makes.value = MAKES.filter((make) => make.toLowerCase().includes(query.toLowerCase()));
        }),
    };
  },
  template: `
    <div class="row q-col-gutter-lg">
      <div class="col-6 q-gutter-y-md">
        <q-select v-model="s.garage" filled label="Garage" :options="['Airport Road', 'Central depot', 'Mill Lane', 'Riverside', 'Riverside East']" />
        <q-select v-model="s.make" filled label="Vehicle make" use-input input-debounce="0" :options="makes" @filter="filter" />
        <q-select v-model="s.work" filled label="Work needed" multiple use-chips :options="['Battery', 'Brakes', 'Clutch', 'Lights', 'Oil change', 'Tyres']" />
        <q-select v-model="s.codes" filled label="Fault codes" multiple use-chips use-input hide-dropdown-icon new-value-mode="add-unique" />
        <q-file v-model="s.sheet" filled label="Inspection sheet"><template #prepend><q-icon name="attach_file" /></template></q-file>
      </div>
      <div class="col-6 q-gutter-y-md">
        <q-input v-model="s.date" filled label="Service date" mask="date">
          <template #append><picker-icon name="event"><q-date v-model="s.date"><close-row /></q-date></picker-icon></template>
        </q-input>
        <q-input v-model="s.time" filled label="Drop-off time" mask="time">
          <template #append><picker-icon name="access_time"><q-time v-model="s.time"><close-row /></q-time></picker-icon></template>
        </q-input>
        <q-input v-model.number="s.mileage" filled label="Odometer" type="number" suffix="km" />
        <div>Fuel</div>
        <q-btn-toggle v-model="s.fuel" :options="['Diesel', 'Petrol', 'Electric'].map((value) => ({ label: value, value }))" />
      </div>
    </div>`,
};

const table = {
  title: "Vehicles",
  setup() {
    const $q = quasar.useQuasar();
    const rows = ref(
      Array.from({ length: 27 }, (_, i) => ({
        unit: `VAN-${101 + i}`,
        make: MAKES[(i * 5) % 12],
        route: ["Harbour", "Old Town", "Ring Road", "Uplands"][i % 4],
        mileage: 18000 + ((i * 31700) % 140000),
      })),
    );
    const pagination = ref({ sortBy: null, descending: false, page: 1, rowsPerPage: 7 });
    watch(
      () => `${pagination.value.sortBy} ${pagination.value.descending ? "desc" : "asc"}`,
      (sort) => report("sort", sort),
    );
    watch(
      () => pagination.value.page,
      (page) => report("page", page),
    );
    watch(
      () => pagination.value.rowsPerPage,
      (count) => report("per-page", count),
    );
    return {
      s: fields({ selected: [] }),
      rows,
      pagination,
      columns: [
        ...["Unit", "Make", "Route", "Mileage"].map((label) => ({
          name: label,
          label,
          field: label.toLowerCase(),
          align: "left",
          sortable: true,
        })),
        { name: "actions", label: "Actions" },
      ],
      run(name) {
        report("menu", name);
        $q.notify(`${name} started`);
      },
      remove: (row) =>
        $q.dialog({ title: "Confirm", message: `Remove ${row.unit} from the fleet?`, cancel: true }).onOk(() => {
          report("remove", row);
          rows.value = rows.value.filter((other) => other.unit !== row.unit);
        }),
    };
  },
  template: `
    <q-btn color="primary" label="Manage" class="q-mb-md">
      <q-menu>
        <q-list dense style="min-width: 160px">
          <q-item v-close-popup clickable @click="run('Sync trackers')"><q-item-section>Sync trackers</q-item-section></q-item>
          <q-item clickable>
            <q-item-section>Download</q-item-section>
            <q-item-section side><q-icon name="keyboard_arrow_right" /></q-item-section>
            <q-menu anchor="top end" self="top start">
              <q-list dense>
                <q-item v-for="name in ['Fuel log', 'Service history', 'Trip log']" :key="name" v-close-popup clickable @click="run(name)">
                  <q-item-section>{{ name }}</q-item-section>
                </q-item>
              </q-list>
            </q-menu>
          </q-item>
        </q-list>
      </q-menu>
    </q-btn>
    <q-table v-model:selected="s.selected" v-model:pagination="pagination" :rows="rows" :columns="columns" row-key="unit" selection="multiple">
      <template #body-cell-Route="props">
        <q-td :props="props">
          {{ props.row.route }}
          <q-popup-edit v-slot="scope" v-model="props.row.route" title="Edit route" buttons @save="report('route', props.row.unit + ' ' + $event)">
            <q-input v-model="scope.value" dense autofocus @keyup.enter="scope.set" />
          </q-popup-edit>
        </q-td>
      </template>
      <template #body-cell-actions="props">
        <q-td :props="props"><q-btn flat round dense icon="delete" @click="remove(props.row)" /></q-td>
      </template>
    </q-table>`,
};

const node = (label, ...children) => ({
  label,
  children: children.map((child) => (child.label ? child : { label: child })),
});
const settings = {
  title: "Fleet settings",
  setup: () => ({
    s: fields({
      tab: "Tracking",
      speed: 90,
      depots: [],
      idling: false,
      night: false,
      closed: { from: "2027/08/02", to: "2027/08/06" },
    }),
    depots: [
      node("Scotland", node("Highlands", "Inverness", "Oban"), "Glasgow"),
      node("Wales", node("South Wales", "Cardiff", "Swansea"), "Bangor"),
    ],
  }),
  template: `
    <q-tabs v-model="s.tab" align="left" class="text-primary">
      <q-tab v-for="name in ['Tracking', 'Closures', 'Insurance']" :key="name" :name="name" :label="name" />
    </q-tabs>
    <q-tab-panels v-model="s.tab" animated>
      <q-tab-panel name="Tracking" class="row q-col-gutter-xl">
        <div class="col-6">
          <div class="q-mb-lg">Speed limit (km/h)</div>
          <q-slider v-model="s.speed" :min="50" :max="130" :step="5" label-always />
          <q-list bordered>
            <q-expansion-item icon="notifications" label="Driver warnings">
              <q-toggle v-model="s.idling" label="Engine idling" />
              <q-toggle v-model="s.night" label="Night driving" />
            </q-expansion-item>
          </q-list>
        </div>
        <div class="col-6">
          <div>Tracked depots</div>
          <q-tree v-model:ticked="s.depots" :nodes="depots" node-key="label" tick-strategy="leaf" />
        </div>
      </q-tab-panel>
      <q-tab-panel name="Closures"><p>Workshop closure</p><q-date v-model="s.closed" range /></q-tab-panel>
      <q-tab-panel name="Insurance">All 27 vehicles are covered until 31 January 2028.</q-tab-panel>
    </q-tab-panels>`,
};

const wizard = {
  title: "Report an incident",
  setup: () => ({ s: fields({ step: 1, damage: null }) }),
  template: `
    <q-stepper v-model="s.step" vertical animated>
      <q-step :name="1" title="Vehicle" icon="local_shipping" :done="s.step > 1">
        VAN-104, on the Uplands route.
        <q-stepper-navigation><q-btn color="primary" label="Continue" @click="s.step = 2" /></q-stepper-navigation>
      </q-step>
      <q-step :name="2" title="Damage" icon="build" :done="s.step > 2">
        <q-radio v-for="name in ['Bodywork', 'Windscreen', 'Wheels']" :key="name" v-model="s.damage" :val="name" :label="name" />
        <q-stepper-navigation><q-btn color="primary" label="Continue" @click="s.step = 3" /></q-stepper-navigation>
      </q-step>
      <q-step :name="3" title="Summary" icon="assignment">Damage: {{ s.damage ?? 'none' }}</q-step>
    </q-stepper>`,
};

const screen = { form, table, settings, wizard }[location.search.slice(1)] ?? form;
const app = createApp({
  components: { CurrentScreen: screen },
  setup: () => ({ s: fields({ section: null }), open: ref(false), title: screen.title }),
  template: `
    <q-layout view="hHh lpR fFf">
      <q-header elevated>
        <q-toolbar><q-btn flat round dense icon="menu" @click="open = !open" /><q-toolbar-title>Fleet</q-toolbar-title></q-toolbar>
      </q-header>
      <q-drawer v-model="open" overlay bordered>
        <q-list>
          <q-item v-for="(icon, name) in { Drivers: 'badge', Routes: 'map', Tolls: 'toll' }" :key="name" clickable @click="s.section = name; open = false">
            <q-item-section avatar><q-icon :name="icon" /></q-item-section>
            <q-item-section>{{ name }}</q-item-section>
          </q-item>
        </q-list>
      </q-drawer>
      <q-page-container>
        <q-page padding>
          <h1 class="text-h5 q-mt-none">{{ s.section ?? title }}</h1>
          <current-screen v-if="!s.section" />
        </q-page>
      </q-page-container>
    </q-layout>`,
});
app.config.globalProperties.report = report;
// Without Quasar's build plugin nothing registers itself, and Quasar picks what it needs out of each list.
app
  .use(quasar.Quasar, {
    components: quasar,
    directives: quasar,
    plugins: { Dialog: quasar.Dialog, Notify: quasar.Notify },
  })
  .mount("#root");
