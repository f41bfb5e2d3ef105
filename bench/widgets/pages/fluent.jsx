// Three screens of an IT service desk, chosen by the query string. Fluent stocks no stepper, pager or upload.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import {
  Accordion,
  AccordionHeader,
  AccordionItem,
  AccordionPanel,
  Button,
  Combobox,
  createTableColumn,
  DataGrid,
  DataGridBody,
  DataGridCell,
  DataGridHeader,
  DataGridHeaderCell,
  DataGridRow,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  DialogTrigger,
  DrawerBody,
  DrawerHeader,
  DrawerHeaderTitle,
  Dropdown,
  Field,
  FluentProvider,
  Input,
  Menu,
  MenuButton,
  MenuItem,
  MenuItemCheckbox,
  MenuList,
  MenuPopover,
  MenuTrigger,
  MessageBar,
  Option,
  OverlayDrawer,
  Radio,
  RadioGroup,
  Slider,
  SpinButton,
  Switch,
  Tab,
  TabList,
  Tag,
  TagPicker,
  TagPickerControl,
  TagPickerGroup,
  TagPickerInput,
  TagPickerList,
  TagPickerOption,
  Title2,
  Tree,
  TreeItem,
  TreeItemLayout,
  webLightTheme,
} from "@fluentui/react-components";
import { DatePicker } from "@fluentui/react-datepicker-compat";
import { DeleteRegular, DismissRegular } from "@fluentui/react-icons";
import { TimePicker } from "@fluentui/react-timepicker-compat";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const text = (value) => (value instanceof Date ? value.toLocaleDateString("sv") : String(value ?? ""));
const report = (name, value) => window.report(name, text(value));

function useField(name, initial) {
  const [value, setValue] = useState(initial);
  return [
    value,
    (next) => {
      if (text(next) !== text(value)) report(name, next);
      setValue(next);
    },
  ];
}

const options = (names) => names.map((name) => <Option key={name}>{name}</Option>);
const grid = { display: "grid", gridTemplateColumns: "1fr 1fr", gap: 20, alignItems: "start" };

const APPLICATIONS = [
  "Calendar",
  "Chat",
  "Data warehouse",
  "Document store",
  "Email",
  "Intranet",
  "Timesheets",
  "Video calls",
  "VPN",
];
const LABELS = ["database", "firewall", "hardware", "network", "security", "storage"];

function Change() {
  const [query, setQuery] = useState("");
  const [labels, setLabels] = useField("labels", ["hardware", "network"]);
  const [date, setDate] = useField("date", new Date(2027, 9, 4));
  const [downtime, setDowntime] = useField("downtime", 10);
  return (
    <>
      <Title2 as="h1">Change request</Title2>
      <div style={grid}>
        <Field label="Support team">
          <Dropdown placeholder="Select a team" onOptionSelect={(_, d) => report("team", d.optionValue)}>
            {options(["Databases", "Desktop", "Identity", "Network", "Network Security", "Telephony"])}
          </Dropdown>
        </Field>
        <Field label="Application">
          <Combobox
            placeholder="Search applications"
            value={query}
            onChange={(e) => setQuery(e.target.value)}
            onOptionSelect={(_, d) => {
              setQuery(d.optionText ?? "");
              report("application", d.optionValue);
            }}
          >
            {options(APPLICATIONS.filter((name) => name.toLowerCase().includes(query.toLowerCase())))}
          </Combobox>
        </Field>
        <Field label="Affected offices">
          <Dropdown
            multiselect
            placeholder="Select offices"
            onOptionSelect={(_, d) => report("offices", d.selectedOptions.toSorted())}
          >
            {options(["Auckland", "Dublin", "Nairobi", "Osaka", "Seattle", "Warsaw"])}
          </Dropdown>
        </Field>
        <Field label="Labels">
          <TagPicker selectedOptions={labels} onOptionSelect={(_, d) => setLabels(d.selectedOptions)}>
            <TagPickerControl>
              <TagPickerGroup aria-label="Selected labels">
                {labels.map((name) => (
                  <Tag key={name} shape="rounded" value={name}>
                    {name}
                  </Tag>
                ))}
              </TagPickerGroup>
              <TagPickerInput aria-label="Select labels" />
            </TagPickerControl>
            <TagPickerList>
              {LABELS.filter((name) => !labels.includes(name)).map((name) => (
                <TagPickerOption key={name} value={name}>
                  {name}
                </TagPickerOption>
              ))}
            </TagPickerList>
          </TagPicker>
        </Field>
        <Field label="Rollout date">
          <DatePicker value={date} onSelectDate={setDate} />
        </Field>
        <Field label="Start time">
          <TimePicker
            placeholder="Select a time"
            onTimeChange={(_, d) => report("time", d.selectedTime?.toTimeString().slice(0, 5))}
          />
        </Field>
        <Field label="Downtime in minutes">
          <SpinButton
            min={0}
            value={downtime}
            onChange={(_, d) => setDowntime(d.value ?? (Number(d.displayValue) || 0))}
          />
        </Field>
        <Field label="Risk">
          <RadioGroup layout="horizontal" defaultValue="Low" onChange={(_, d) => report("risk", d.value)}>
            {["Low", "Medium", "High"].map((name) => (
              <Radio key={name} value={name} label={name} />
            ))}
          </RadioGroup>
        </Field>
      </div>
    </>
  );
}

const DEVICES = Array.from({ length: 9 }, (_, i) => ({
  Asset: `IT-${5201 + i}`,
  Type: ["Laptop", "Monitor", "Printer", "Tablet"][i % 4],
  Warranty: `${2027 + ((i * 2) % 3)}-0${1 + ((i * 4) % 9)}-15`,
  Room: `A${10 + i * 3}`,
}));

function Devices() {
  const [devices, setDevices] = useState(DEVICES);
  const [shown, setShown] = useField("columns", ["Type", "Warranty"]);
  const [doomed, setDoomed] = useState(null);
  const [notice, setNotice] = useState("");
  const item = (name) => (
    <MenuItem
      key={name}
      onClick={() => {
        report("menu", name);
        setNotice(`${name} started`);
      }}
    >
      {name}
    </MenuItem>
  );
  const remove = () => {
    report("delete", doomed);
    setDevices(devices.filter((row) => row.Asset !== doomed));
    setDoomed(null);
  };
  // A click that reaches the row would tick it.
  const cells = {
    Room: (row) => (
      <Input
        aria-label="Room"
        size="small"
        defaultValue={row.Room}
        onClick={(e) => e.stopPropagation()}
        onChange={(_, d) => report("room", `${row.Asset} ${d.value}`)}
      />
    ),
    Actions: (row) => (
      <Button
        aria-label="Delete"
        icon={<DeleteRegular />}
        onClick={(e) => {
          e.stopPropagation();
          setDoomed(row.Asset);
        }}
      />
    ),
  };
  const columns = ["Asset", ...shown, "Room", "Actions"].map((name) =>
    createTableColumn({
      columnId: name,
      compare: cells[name] ? undefined : (a, b) => a[name].localeCompare(b[name]),
      renderHeaderCell: () => name,
      renderCell: cells[name] ?? ((row) => row[name]),
    }),
  );
  return (
    <>
      <Title2 as="h1">Devices</Title2>
      <div style={{ display: "flex", gap: 8 }}>
        <Menu>
          <MenuTrigger disableButtonEnhancement>
            <MenuButton>Maintenance</MenuButton>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {item("Refresh inventory")}
              <Menu>
                <MenuTrigger disableButtonEnhancement>
                  <MenuItem>Scan</MenuItem>
                </MenuTrigger>
                <MenuPopover>
                  <MenuList>{["Disk health", "Missing updates", "Unused licences"].map(item)}</MenuList>
                </MenuPopover>
              </Menu>
            </MenuList>
          </MenuPopover>
        </Menu>
        <Menu checkedValues={{ shown }} onCheckedValueChange={(_, d) => setShown(d.checkedItems)}>
          <MenuTrigger disableButtonEnhancement>
            <MenuButton>Columns</MenuButton>
          </MenuTrigger>
          <MenuPopover>
            <MenuList>
              {["Type", "Warranty"].map((name) => (
                <MenuItemCheckbox key={name} name="shown" value={name}>
                  {name}
                </MenuItemCheckbox>
              ))}
            </MenuList>
          </MenuPopover>
        </Menu>
      </div>
      {notice && <MessageBar>{notice}</MessageBar>}
      <DataGrid
        items={devices}
        columns={columns}
        getRowId={(row) => row.Asset}
        sortable
        selectionMode="multiselect"
        onSortChange={(_, d) => report("sort", `${d.sortColumn} ${d.sortDirection}`)}
        onSelectionChange={(_, d) => report("selected", [...d.selectedItems].sort())}
      >
        <DataGridHeader>
          <DataGridRow selectionCell={{ checkboxIndicator: { "aria-label": "Select all rows" } }}>
            {({ renderHeaderCell }) => <DataGridHeaderCell>{renderHeaderCell()}</DataGridHeaderCell>}
          </DataGridRow>
        </DataGridHeader>
        <DataGridBody>
          {({ item: row, rowId }) => (
            <DataGridRow key={rowId} selectionCell={{ checkboxIndicator: { "aria-label": "Select row" } }}>
              {({ renderCell, columnId }) => (
                <DataGridCell focusMode={cells[columnId] ? "group" : "cell"}>{renderCell(row)}</DataGridCell>
              )}
            </DataGridRow>
          )}
        </DataGridBody>
      </DataGrid>
      <Dialog open={!!doomed} onOpenChange={() => setDoomed(null)}>
        <DialogSurface>
          <DialogBody>
            <DialogTitle>Delete {doomed}?</DialogTitle>
            <DialogContent>Its repair history will be lost.</DialogContent>
            <DialogActions>
              <Button appearance="primary" onClick={remove}>
                Delete
              </Button>
              <DialogTrigger disableButtonEnhancement>
                <Button>Cancel</Button>
              </DialogTrigger>
            </DialogActions>
          </DialogBody>
        </DialogSurface>
      </Dialog>
    </>
  );
}

const QUEUES = {
  Hardware: { Printers: { "Paper jams": null, Toner: null }, Phones: null },
  Accounts: { Access: { "New starters": null, Leavers: null }, Lockouts: null },
};
const TARGETS = {
  "First response": "Within one working hour.",
  Escalation: "After two days without progress.",
  Resolution: "Within five working days.",
};

function Branches({ nodes, onPick, ...props }) {
  return (
    <Tree {...props}>
      {Object.entries(nodes).map(([name, children]) => (
        <TreeItem
          key={name}
          itemType={children ? "branch" : "leaf"}
          onClick={children ? undefined : () => onPick(name)}
        >
          <TreeItemLayout>{name}</TreeItemLayout>
          {children && <Branches nodes={children} onPick={onPick} />}
        </TreeItem>
      ))}
    </Tree>
  );
}

function Settings() {
  const [tab, setTab] = useField("tab", "Tickets");
  const [days, setDays] = useField("days", 7);
  const [queue, setQueue] = useField("queue", "Phones");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Title2 as="h1">Service desk settings</Title2>
      <TabList selectedValue={tab} onTabSelect={(_, d) => setTab(d.value)}>
        {["Tickets", "Opening hours", "Integrations"].map((name) => (
          <Tab key={name} value={name}>
            {name}
          </Tab>
        ))}
      </TabList>
      {tab === "Opening hours" && <p>Monday to Friday, 07:00 to 19:00.</p>}
      {tab === "Integrations" && <p>Email and chat are connected.</p>}
      <div style={tab === "Tickets" ? grid : { display: "none" }}>
        <div style={{ display: "grid", gap: 12 }}>
          <Switch
            label="Assign tickets automatically"
            defaultChecked
            onChange={(_, d) => report("assign", d.checked)}
          />
          <Switch label="Satisfaction survey" onChange={(_, d) => report("survey", d.checked)} />
          <Field label="Days before closing" hint={`${days} days`}>
            <Slider min={1} max={30} value={days} onChange={(_, d) => setDays(d.value)} />
          </Field>
          <Accordion collapsible onToggle={(_, d) => report("panel", d.openItems)}>
            {Object.entries(TARGETS).map(([name, body]) => (
              <AccordionItem key={name} value={name}>
                <AccordionHeader>{name}</AccordionHeader>
                <AccordionPanel>{body}</AccordionPanel>
              </AccordionItem>
            ))}
          </Accordion>
          <Button onClick={() => setOpen(true)}>Email options</Button>
        </div>
        <div>
          <p>Default queue: {queue}</p>
          <Branches aria-label="Queues" nodes={QUEUES} onPick={setQueue} />
        </div>
      </div>
      <OverlayDrawer position="end" open={open} onOpenChange={(_, d) => setOpen(d.open)}>
        <DrawerHeader>
          <DrawerHeaderTitle
            action={
              <Button appearance="subtle" aria-label="Close" icon={<DismissRegular />} onClick={() => setOpen(false)} />
            }
          >
            Email options
          </DrawerHeaderTitle>
        </DrawerHeader>
        <DrawerBody>
          <Field label="Digest frequency">
            <Dropdown placeholder="Select a frequency" onOptionSelect={(_, d) => report("digest", d.optionValue)}>
              {options(["Hourly", "Daily", "Weekly"])}
            </Dropdown>
          </Field>
        </DrawerBody>
      </OverlayDrawer>
    </>
  );
}

const Screen = { form: Change, table: Devices, settings: Settings }[location.search.slice(1)] ?? Change;
createRoot(document.getElementById("root")).render(
  <FluentProvider theme={webLightTheme}>
    <main style={{ display: "grid", gap: 16, maxWidth: 960, margin: "auto" }}>
      <Screen />
    </main>
  </FluentProvider>,
);
