// Four screens of a warehouse application, chosen by the query string.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import "primeicons/primeicons.css";
import Aura from "@primeuix/themes/aura";
import {
  Accordion,
  AccordionContent,
  AccordionHeader,
  AccordionPanel,
  AutoComplete,
  Button,
  CascadeSelect,
  Column,
  Config,
  ConfirmationService,
  ConfirmPopup,
  DataTable,
  DatePicker,
  Drawer,
  FileUpload,
  FloatLabel,
  InputNumber,
  Menubar,
  Message,
  MultiSelect,
  RadioButton,
  Select,
  SelectButton,
  Slider,
  Step,
  StepList,
  StepPanel,
  StepPanels,
  Stepper,
  Tab,
  TabList,
  TabPanel,
  TabPanels,
  Tabs,
  ToggleSwitch,
  TreeSelect,
  useConfirm,
} from "primevue";
import { computed, createApp, reactive, ref, watch } from "vue";

const text = (value) => {
  if (Array.isArray(value)) return value.map(text).join(",");
  if (value instanceof Date) return value.toLocaleDateString("sv");
  return String(value?.sku ?? value ?? "");
};
const report = (name, value) => window.report(name, text(value));

function fields(initial, formats = {}) {
  const state = reactive(initial);
  for (const name in initial)
    watch(
      () => (formats[name] ?? text)(state[name]),
      (value) => report(name, value),
    );
  return state;
}

const Field = {
  props: ["id", "label"],
  template: `<div class="field"><label :for="id">{{ label }}</label><slot /></div>`,
};

const PORTS = ["Antwerp", "Busan", "Durban", "Felixstowe", "Genoa", "Valencia", "Valletta", "Valparaiso", "Vancouver"];
const form = {
  components: {
    AutoComplete,
    Button,
    CascadeSelect,
    DatePicker,
    Field,
    FileUpload,
    FloatLabel,
    InputNumber,
    MultiSelect,
    Select,
    SelectButton,
  },
  setup: () => ({
    s: fields(
      {
        carrier: null,
        port: "",
        handling: [],
        seals: ["S-1180"],
        pickup: new Date(2027, 5, 14),
        time: new Date(2027, 5, 14, 8, 0),
        value: 900,
        speed: "Standard",
        dock: null,
      },
      {
        time: (value) => (value instanceof Date ? value.toTimeString().slice(0, 5) : text(value)),
        dock: (value) => text(value?.name),
      },
    ),
    carriers: [
      "Arrow Freight",
      "Baltic Line",
      "Cargo North",
      "Delta Haulage",
      "Eastway",
      "Falcon Air",
      "Granite Road",
      "Meridian",
      "Meridian Express",
      "Tern Shipping",
    ],
    ports: ref([]),
    matching: (query) => PORTS.filter((port) => port.toLowerCase().startsWith(query.toLowerCase())),
    docks: ["Leeds", "Bristol"].map((site) => ({
      name: site,
      halls: ["North hall", "South hall"].map((name, hall) => ({
        name,
        docks: [1, 2, 3].map((n) => ({ name: `Dock ${site[0]}${hall * 3 + n}` })),
      })),
    })),
  }),
  template: `
    <h2>Outbound shipment</h2>
    <div class="grid">
      <FloatLabel variant="in">
        <Select v-model="s.carrier" input-id="carrier" :options="carriers" fluid />
        <label for="carrier">Carrier</label>
      </FloatLabel>
      <FloatLabel variant="in">
        <AutoComplete v-model="s.port" input-id="port" :suggestions="ports" force-selection fluid @complete="ports = matching($event.query)" />
        <label for="port">Destination port</label>
      </FloatLabel>
      <Field id="handling" label="Special handling">
        <MultiSelect v-model="s.handling" input-id="handling" display="chip" filter placeholder="Select handling"
          :options="['Fragile', 'Hazardous', 'Keep dry', 'Oversize', 'Refrigerated', 'This way up']" />
      </Field>
      <Field id="seals" label="Seal numbers"><AutoComplete v-model="s.seals" input-id="seals" multiple :typeahead="false" fluid /></Field>
      <Field id="pickup" label="Pickup date"><DatePicker v-model="s.pickup" input-id="pickup" date-format="dd/mm/yy" show-icon /></Field>
      <Field id="time" label="Pickup time"><DatePicker v-model="s.time" input-id="time" time-only hour-format="12" /></Field>
      <Field id="value" label="Declared value">
        <InputNumber v-model="s.value" input-id="value" mode="currency" currency="USD" locale="en-US" show-buttons />
      </Field>
      <Field id="dock" label="Loading dock">
        <CascadeSelect v-model="s.dock" input-id="dock" :options="docks" option-label="name" option-group-label="name"
          :option-group-children="['halls', 'docks']" placeholder="Select a dock" />
      </Field>
      <Field label="Service level"><SelectButton v-model="s.speed" :options="['Economy', 'Standard', 'Overnight']" /></Field>
      <Field label="Packing list">
        <FileUpload mode="basic" custom-upload @select="report('packing', $event.files.map((file) => file.name))" />
      </Field>
    </div>`,
};

const GOODS = ["Pallet wrap", "Carton", "Strapping", "Label roll", "Bubble film", "Tape", "Corner guard"];
const table = {
  components: { Button, Column, ConfirmPopup, DataTable, DatePicker, Field, InputNumber, Menubar, Message },
  setup() {
    const s = fields({ received: [new Date(2027, 2, 1), new Date(2027, 2, 31)], selected: [] });
    const stock = ref(
      Array.from({ length: 34 }, (_, i) => ({
        sku: `SK-${410 + i}`,
        product: GOODS[i % 7],
        received: text(new Date(2027, 2, 1 + ((i * 3) % 31))),
        count: 12 + ((i * 37) % 190),
      })),
    );
    const notice = ref("");
    const confirm = useConfirm();
    const item = (label) => ({
      label,
      command() {
        report("menu", label);
        notice.value = `${label} started`;
      },
    });
    return {
      s,
      notice,
      rows: computed(() => {
        const [from, to] = Array.isArray(s.received) ? s.received.map(text) : [];
        return stock.value.filter((row) => !to || (row.received >= from && row.received <= to));
      }),
      menu: [
        {
          label: "Stock",
          items: [item("Transfer"), { label: "Count", items: ["Cycle count", "Full count", "Spot check"].map(item) }],
        },
        { label: "Print", items: ["Bin labels", "Pick list"].map(item) },
      ],
      edit({ data, field, newValue }) {
        if (field !== "count" || newValue === data.count) return;
        data.count = newValue;
        report("count", `${data.sku} ${newValue}`);
      },
      remove: (event, row) =>
        confirm.require({
          target: event.currentTarget,
          message: "Do you want to delete this item?",
          rejectProps: { label: "Cancel", severity: "secondary" },
          acceptProps: { label: "Delete", severity: "danger" },
          accept() {
            report("delete", row);
            stock.value = stock.value.filter((other) => other !== row);
          },
        }),
    };
  },
  template: `
    <Menubar :model="menu" />
    <h2>Stock on hand</h2>
    <Message v-if="notice">{{ notice }}</Message>
    <div class="grid">
      <Field id="received" label="Received between">
        <DatePicker v-model="s.received" input-id="received" selection-mode="range" :manual-input="false" />
      </Field>
    </div>
    <DataTable v-model:selection="s.selected" :value="rows" data-key="sku" paginator :rows="6" edit-mode="cell" @cell-edit-complete="edit"
      @page="report('page', $event.page + 1)" @sort="report('sort', $event.sortField + ($event.sortOrder > 0 ? ' asc' : ' desc'))">
      <Column selection-mode="multiple" />
      <Column field="sku" header="SKU" sortable />
      <Column field="product" header="Product" sortable />
      <Column field="received" header="Received" sortable />
      <Column field="count" header="Quantity" sortable style="width: 20%">
        <template #editor="{ data, field }"><InputNumber v-model="data[field]" autofocus fluid /></template>
      </Column>
      <Column>
        <template #body="{ data }"><Button icon="pi pi-trash" variant="outlined" rounded severity="danger" @click="remove($event, data)" /></template>
      </Column>
    </DataTable>
    <ConfirmPopup />`,
};

const node = (label, ...children) => ({
  key: label,
  label,
  children: children.map((child) => (child.key ? child : node(child))),
});
const settings = {
  components: {
    Accordion,
    AccordionContent,
    AccordionHeader,
    AccordionPanel,
    Button,
    Drawer,
    Field,
    Slider,
    Tab,
    TabList,
    TabPanel,
    TabPanels,
    Tabs,
    ToggleSwitch,
    TreeSelect,
  },
  setup: () => ({
    s: fields(
      { tab: "Storage", fill: 70, category: null, panel: null, beep: true, vibrate: true },
      { category: (value) => text(Object.keys(value ?? {})) },
    ),
    open: ref(false),
    categories: [
      node("Equipment", node("Lifting", "Forklifts", "Hoists"), "Racking"),
      node("Supplies", node("Safety", "Gloves", "Helmets"), "Cleaning"),
    ],
    rules: {
      "Cold chain": "Chilled goods are put away first.",
      "Damaged goods": "Photograph the pallet before moving it.",
    },
  }),
  template: `
    <h2>Warehouse settings</h2>
    <Button label="Scanner options" icon="pi pi-cog" severity="secondary" @click="open = true" />
    <Drawer v-model:visible="open" header="Scanner options" position="right">
      <p class="row"><ToggleSwitch v-model="s.beep" input-id="beep" /><label for="beep">Beep on scan</label></p>
      <p class="row"><ToggleSwitch v-model="s.vibrate" input-id="vibrate" /><label for="vibrate">Vibrate on error</label></p>
    </Drawer>
    <Tabs v-model:value="s.tab">
      <TabList><Tab v-for="name in ['Storage', 'Procedures']" :key="name" :value="name">{{ name }}</Tab></TabList>
      <TabPanels>
        <TabPanel value="Storage" class="grid">
          <Field id="category" label="Default category">
            <TreeSelect v-model="s.category" input-id="category" :options="categories" placeholder="Select a category" />
          </Field>
          <Field :label="'Shelf fill limit: ' + s.fill + '%'"><Slider v-model="s.fill" :step="5" style="margin-top: 1rem" /></Field>
        </TabPanel>
        <TabPanel value="Procedures">
          <Accordion v-model:value="s.panel">
            <AccordionPanel v-for="(body, name) in rules" :key="name" :value="name">
              <AccordionHeader>{{ name }}</AccordionHeader>
              <AccordionContent>{{ body }}</AccordionContent>
            </AccordionPanel>
          </Accordion>
        </TabPanel>
      </TabPanels>
    </Tabs>`,
};

const wizard = {
  components: { Button, RadioButton, Step, StepList, StepPanel, StepPanels, Stepper },
  setup: () => ({ s: fields({ step: 1, reason: null }) }),
  template: `
    <h2>Book a return</h2>
    <Stepper v-model:value="s.step" linear>
      <StepList><Step v-for="(name, i) in ['Goods', 'Reason', 'Summary']" :key="name" :value="i + 1">{{ name }}</Step></StepList>
      <StepPanels>
        <StepPanel :value="1"><p>Two pallets of cartons from delivery D-771.</p></StepPanel>
        <StepPanel :value="2">
          <p v-for="(name, i) in ['Damaged', 'Wrong item', 'Surplus']" :key="name" class="row">
            <RadioButton v-model="s.reason" :input-id="'reason' + i" name="reason" :value="name" /><label :for="'reason' + i">{{ name }}</label>
          </p>
        </StepPanel>
        <StepPanel :value="3"><p>Reason: {{ s.reason ?? 'none given' }}</p></StepPanel>
      </StepPanels>
    </Stepper>
    <p class="row">
      <Button v-if="s.step > 1" label="Back" severity="secondary" @click="s.step--" />
      <Button v-if="s.step < 3" label="Next" @click="s.step++" />
    </p>`,
};

// PrimeVue ships no layout classes.
document.head.appendChild(document.createElement("style")).textContent = `
  body { font-family: sans-serif; max-width: 60rem; margin: 1rem auto }
  .grid { display: grid; grid-template-columns: 1fr 1fr; gap: 1.25rem }
  .field { display: grid; gap: .5rem; align-content: start }
  .row { display: flex; gap: .5rem; align-items: center }`;

const app = createApp({ form, table, settings, wizard }[location.search.slice(1)] ?? form);
app.config.globalProperties.report = report;
app
  .use(Config, { theme: { preset: Aura } })
  .use(ConfirmationService)
  .mount("#root");
