// Four screens of a testing laboratory's application, chosen by the query string.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import "@carbon/styles/css/styles.css";
import {
  Accordion,
  AccordionItem,
  Button,
  ComboBox,
  ContentSwitcher,
  DataTable,
  DatePicker,
  DatePickerInput,
  DismissibleTag,
  Dropdown,
  FileUploader,
  FilterableMultiSelect,
  FormGroup,
  InlineNotification,
  MenuButton,
  MenuItem,
  Modal,
  NumberInput,
  OverflowMenu,
  OverflowMenuItem,
  Pagination,
  ProgressIndicator,
  ProgressStep,
  RadioButton,
  RadioButtonGroup,
  SelectItem,
  Slider,
  Stack,
  Switch,
  Tab,
  TabList,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableHeader,
  TableRow,
  TableSelectAll,
  TableSelectRow,
  TableToolbar,
  TableToolbarContent,
  TabPanel,
  TabPanels,
  Tabs,
  TimePicker,
  TimePickerSelect,
  Toggle,
  TreeNode,
  TreeView,
} from "@carbon/react";
import { useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

// The prebuilt CSS names fonts on IBM's servers. Dropping those rules before any text is drawn means none is fetched.
for (const sheet of document.styleSheets) {
  for (let i = sheet.cssRules.length - 1; i >= 0; i--) {
    if (sheet.cssRules[i] instanceof CSSFontFaceRule) sheet.deleteRule(i);
  }
}

const text = (value) =>
  [value]
    .flat()
    .map((part) => (part instanceof Date ? part.toLocaleDateString("sv") : part))
    .join(",");
const report = (name, value) => window.report(name, text(value));

// Some components call onChange when nothing has changed, so a report follows the value instead.
function useReport(name, value) {
  const now = text(value);
  const last = useRef(now);
  useEffect(() => {
    if (now !== last.current) report(name, now);
    last.current = now;
  }, [name, now]);
}

function useField(name, initial) {
  const [value, setValue] = useState(initial);
  useReport(name, value);
  return [value, setValue];
}

const grid = { display: "grid", gridTemplateColumns: "1fr 1fr", gap: 24, alignItems: "start" };
const SITES = [
  "Ash Creek",
  "Birch Reservoir",
  "Cedar Weir",
  "Mill Pond",
  "Millbrook Outfall",
  "Quarry Well",
  "Stone Bridge",
];
const ANALYTES = ["Arsenic", "Chloride", "Copper", "Lead", "Mercury", "Nitrate", "Nitrite", "Zinc"];
const COLLECTED = new Date(2027, 3, 12);
const STORED = [new Date(2027, 3, 13), new Date(2027, 3, 16)];

function Sample() {
  const [, setSite] = useField("site", null);
  const [, setAnalytes] = useField("analytes", []);
  const [, setCollected] = useField("collected", COLLECTED);
  const [, setStored] = useField("stored", STORED);
  const [clock, setClock] = useState({ time: "09:00", half: "AM" });
  const [volume, setVolume] = useField("volume", 100);
  const [flags, setFlags] = useField("flags", ["Chilled", "Duplicate", "Filtered"]);
  useReport("time", `${clock.time} ${clock.half}`);
  return (
    <>
      <h2>Register a sample</h2>
      <div style={grid}>
        <Dropdown
          id="type"
          titleText="Sample type"
          label="Choose a type"
          items={["Drinking water", "Groundwater", "Sediment", "Soil", "Waste water"]}
          onChange={(d) => report("type", d.selectedItem)}
        />
        <ComboBox
          id="site"
          titleText="Collection site"
          items={SITES}
          onChange={(d) => setSite(d.selectedItem)}
          shouldFilterItem={({ item, inputValue }) => item.toLowerCase().includes((inputValue ?? "").toLowerCase())}
        />
        <FilterableMultiSelect
          id="analytes"
          titleText="Analytes"
          items={ANALYTES}
          itemToString={(item) => item ?? ""}
          onChange={(d) => setAnalytes(d.selectedItems.toSorted())}
        />
        <NumberInput
          id="volume"
          label="Volume (ml)"
          min={0}
          max={2000}
          step={10}
          value={volume}
          onChange={(_, d) => setVolume(d.value)}
        />
        <DatePicker datePickerType="single" value={COLLECTED} onChange={setCollected}>
          <DatePickerInput id="collected" labelText="Collection date" placeholder="mm/dd/yyyy" />
        </DatePicker>
        <TimePicker
          id="time"
          labelText="Collection time"
          value={clock.time}
          onChange={(e) => setClock({ ...clock, time: e.target.value })}
        >
          <TimePickerSelect id="half" onChange={(e) => setClock({ ...clock, half: e.target.value })}>
            <SelectItem value="AM" text="AM" />
            <SelectItem value="PM" text="PM" />
          </TimePickerSelect>
        </TimePicker>
        <DatePicker datePickerType="range" value={STORED} onChange={setStored}>
          <DatePickerInput id="from" labelText="Storage start" placeholder="mm/dd/yyyy" />
          <DatePickerInput id="to" labelText="Storage end" placeholder="mm/dd/yyyy" />
        </DatePicker>
        <FormGroup legendText="Flags">
          {flags.map((name) => (
            <DismissibleTag
              key={name}
              type="blue"
              text={name}
              onClose={() => setFlags(flags.filter((other) => other !== name))}
            />
          ))}
        </FormGroup>
        <FileUploader
          labelTitle="Field notes"
          labelDescription="Max file size is 1 MB."
          buttonLabel="Add file"
          filenameStatus="edit"
          iconDescription="Delete file"
          onChange={(e) =>
            report(
              "notes",
              [...(e.target.files ?? [])].map((file) => file.name),
            )
          }
        />
      </div>
    </>
  );
}

const BATCHES = Array.from({ length: 38 }, (_, i) => ({
  id: `B-${701 + i}`,
  Site: SITES[(i * 3) % 7],
  Analyte: ANALYTES[(i * 5) % 8],
  Samples: 4 + ((i * 11) % 40),
}));
const HEADERS = [
  { key: "id", header: "Batch" },
  ...["Site", "Analyte", "Samples"].map((key) => ({ key, header: key })),
];

function BatchTable({ rows, headers, getTableProps, getHeaderProps, getSelectionProps, selectedRows, onDiscard }) {
  const [page, setPage] = useField("page", 1);
  const [size, setSize] = useField("per-page", 8);
  const [notice, setNotice] = useState("");
  const run = (name) => () => {
    report("menu", name);
    setNotice(`${name} started`);
  };
  const sorted = headers.map((header) => getHeaderProps({ header })).find((props) => props.isSortHeader);
  useReport("sort", sorted && `${sorted.key} ${sorted.sortDirection}`);
  useReport(
    "selected",
    selectedRows.map((row) => row.id),
  );
  return (
    <TableContainer title="Test batches">
      {notice && <InlineNotification kind="info" title={notice} hideCloseButton />}
      <TableToolbar>
        <TableToolbarContent>
          <MenuButton label="Instruments">
            <MenuItem label="Import readings" onClick={run("Import readings")} />
            <MenuItem label="Calibrate">
              {["Balance", "pH meter", "Spectrometer"].map((name) => (
                <MenuItem key={name} label={name} onClick={run(name)} />
              ))}
            </MenuItem>
          </MenuButton>
        </TableToolbarContent>
      </TableToolbar>
      <Table {...getTableProps()}>
        <TableHead>
          <TableRow>
            <TableSelectAll {...getSelectionProps()} />
            {headers.map((header) => (
              <TableHeader {...getHeaderProps({ header })} key={header.key}>
                {header.header}
              </TableHeader>
            ))}
            <TableHeader aria-label="Row actions" />
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.slice((page - 1) * size, page * size).map((row) => (
            <TableRow key={row.id} isSelected={row.isSelected}>
              <TableSelectRow {...getSelectionProps({ row })} />
              {row.cells.map((cell) => (
                <TableCell key={cell.id}>{cell.value}</TableCell>
              ))}
              <TableCell className="cds--table-column-menu">
                <OverflowMenu flipped>
                  <OverflowMenuItem itemText="Retest" onClick={run(`Retest ${row.id}`)} />
                  <OverflowMenuItem itemText="Discard" isDelete hasDivider onClick={() => onDiscard(row.id)} />
                </OverflowMenu>
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Pagination
        page={page}
        pageSize={size}
        pageSizes={[8, 16, 32]}
        totalItems={rows.length}
        onChange={(d) => {
          setPage(d.page);
          setSize(d.pageSize);
        }}
      />
    </TableContainer>
  );
}

function Batches() {
  const [batches, setBatches] = useState(BATCHES);
  const [doomed, setDoomed] = useState(null);
  const discard = () => {
    report("discard", doomed);
    setBatches(batches.filter((row) => row.id !== doomed));
    setDoomed(null);
  };
  return (
    <>
      <DataTable rows={batches} headers={HEADERS} isSortable>
        {(table) => <BatchTable {...table} onDiscard={setDoomed} />}
      </DataTable>
      <Modal
        danger
        size="sm"
        open={!!doomed}
        modalHeading={`Are you sure you want to discard ${doomed ?? "this batch"}?`}
        primaryButtonText="Discard"
        secondaryButtonText="Cancel"
        onRequestSubmit={discard}
        onRequestClose={() => setDoomed(null)}
      />
    </>
  );
}

const TABS = ["Storage", "Methods"];
const METHODS = {
  "Metals digestion": "Heat in nitric acid for two hours.",
  "Blank samples": "Run one blank in every batch.",
};
const LOCATIONS = {
  "Main lab": { "Fridge 1": { "Top shelf": null, "Bottom shelf": null }, Cupboard: null },
  Annex: { "Cold room": { "Rack A": null, "Rack B": null } },
};
const nodes = (tree) =>
  Object.entries(tree).map(([name, children]) => (
    <TreeNode key={name} id={name} label={name}>
      {children ? nodes(children) : undefined}
    </TreeNode>
  ));

function Settings() {
  const [tab, setTab] = useField("tab", TABS[0]);
  const [humidity, setHumidity] = useField("humidity", 40);
  const [, setPlace] = useField("location", null);
  return (
    <>
      <h2>Laboratory settings</h2>
      <Tabs selectedIndex={TABS.indexOf(tab)} onChange={(d) => setTab(TABS[d.selectedIndex])}>
        <TabList aria-label="Settings">
          {TABS.map((name) => (
            <Tab key={name}>{name}</Tab>
          ))}
        </TabList>
        <TabPanels>
          <TabPanel>
            <div style={grid}>
              <Stack gap={7}>
                <Toggle
                  id="alarm"
                  labelText="Door alarm"
                  labelA="Off"
                  labelB="On"
                  defaultToggled
                  onToggle={(on) => report("alarm", on)}
                />
                <Toggle
                  id="defrost"
                  labelText="Nightly defrost"
                  labelA="Off"
                  labelB="On"
                  onToggle={(on) => report("defrost", on)}
                />
                <Slider
                  labelText="Humidity limit"
                  min={0}
                  max={100}
                  value={humidity}
                  onChange={(d) => setHumidity(d.value)}
                />
                <FormGroup legendText="Temperature unit">
                  <ContentSwitcher selectedIndex={0} onChange={(d) => report("unit", d.name)}>
                    {["Celsius", "Fahrenheit", "Kelvin"].map((name) => (
                      <Switch key={name} name={name} text={name} />
                    ))}
                  </ContentSwitcher>
                </FormGroup>
              </Stack>
              <div>
                <TreeView label="Default location" onSelect={(_, node) => setPlace(node.id)}>
                  {nodes(LOCATIONS)}
                </TreeView>
              </div>
            </div>
          </TabPanel>
          <TabPanel>
            <Accordion>
              {Object.entries(METHODS).map(([name, body]) => (
                <AccordionItem key={name} title={name} onHeadingClick={(d) => report("panel", d.isOpen ? name : "")}>
                  {body}
                </AccordionItem>
              ))}
            </Accordion>
          </TabPanel>
        </TabPanels>
      </Tabs>
    </>
  );
}

function Deviation() {
  const [step, setStep] = useField("step", 1);
  const [severity, setSeverity] = useField("severity", "Minor");
  return (
    <>
      <h2>Log a deviation</h2>
      <ProgressIndicator currentIndex={step - 1} onChange={(index) => setStep(index + 1)}>
        {["Event", "Cause", "Assessment"].map((name) => (
          <ProgressStep key={name} label={name} />
        ))}
      </ProgressIndicator>
      {step === 1 && <p>Fridge 1 rose to 11 °C overnight.</p>}
      {step === 2 && <p>The door seal is worn.</p>}
      {step === 3 && (
        <RadioButtonGroup legendText="Severity" name="severity" valueSelected={severity} onChange={setSeverity}>
          {["Minor", "Major", "Critical"].map((name) => (
            <RadioButton key={name} id={name} value={name} labelText={name} />
          ))}
        </RadioButtonGroup>
      )}
      {step < 3 && <Button onClick={() => setStep(step + 1)}>Next</Button>}
    </>
  );
}

const Screen =
  { form: Sample, table: Batches, settings: Settings, wizard: Deviation }[location.search.slice(1)] ?? Sample;
createRoot(document.getElementById("root")).render(
  <Stack gap={6} style={{ display: "grid", maxWidth: 960, margin: "24px auto" }}>
    <Screen />
  </Stack>,
);
