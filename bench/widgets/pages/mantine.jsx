// Four screens of an agency's billing application, chosen by the query string.
// Dates start filled in so that a calendar opens on the same month whenever the cases run.
import "@mantine/core/styles.css";
import "@mantine/dates/styles.css";
import "@mantine/dropzone/styles.css";
import {
  Accordion,
  Alert,
  Autocomplete,
  Badge,
  Button,
  Checkbox,
  Container,
  Drawer,
  Group,
  Input,
  MantineProvider,
  Menu,
  Modal,
  MultiSelect,
  NumberInput,
  Pagination,
  Radio,
  SegmentedControl,
  Select,
  SimpleGrid,
  Slider,
  Stack,
  Stepper,
  Switch,
  Table,
  Tabs,
  TagsInput,
  Text,
  TextInput,
  Title,
  Tree,
  UnstyledButton,
} from "@mantine/core";
import { DatePickerInput, TimePicker } from "@mantine/dates";
import { Dropzone } from "@mantine/dropzone";
import { useDisclosure } from "@mantine/hooks";
import { useState } from "react";
import { createRoot } from "react-dom/client";

const report = (name, value) =>
  window.report(
    name,
    [value]
      .flat()
      .map((v) => v ?? "")
      .join(","),
  );

function useField(name, initial) {
  const [value, setValue] = useState(initial);
  return {
    value,
    onChange: (next) => {
      setValue(next);
      report(name, next);
    },
  };
}

function Field({ name, ...props }) {
  return <TextInput {...props} onChange={(e) => report(name, e.currentTarget.value)} />;
}

function Project() {
  const [files, setFiles] = useState([]);
  const [saved, setSaved] = useState(false);
  return (
    <form
      onSubmit={(e) => {
        e.preventDefault();
        setSaved(true);
        report("submit", "project");
      }}
    >
      <Title order={2} mb="md">
        Edit project
      </Title>
      <SimpleGrid cols={2}>
        <Field name="name" label="Project name" defaultValue="Spring catalogue" />
        <Select
          label="Account manager"
          placeholder="Pick a person"
          {...useField("manager", null)}
          data={[
            "Aiko Tanaka",
            "Bruno Costa",
            "Chloe Martin",
            "Dev Patel",
            "Eva Novak",
            "Felix Braun",
            "Grace Mensah",
            "Hugo Lind",
            "Ines Duarte",
            "Jonas Weber",
          ]}
        />
        <Autocomplete
          label="City"
          placeholder="Pick a city or enter another"
          {...useField("city", "")}
          data={[
            "Amsterdam",
            "Barcelona",
            "Berlin",
            "Lisbon",
            "Liverpool",
            "London",
            "Madrid",
            "Manchester",
            "Milan",
            "Rome",
            "Rotterdam",
          ]}
        />
        <MultiSelect
          label="Services"
          placeholder="Pick services"
          searchable
          {...useField("services", [])}
          data={["Branding", "Copywriting", "Design", "Hosting", "Photography", "Translation"]}
        />
        <TagsInput label="Keywords" placeholder="Enter a keyword" {...useField("keywords", ["print"])} />
        <NumberInput label="Budget" prefix="$" thousandSeparator="," min={0} {...useField("budget", 5000)} />
        <DatePickerInput label="Kickoff date" placeholder="Pick date" {...useField("kickoff", "2027-03-08")} />
        <TimePicker label="Kickoff time" withDropdown {...useField("time", "09:00")} />
        <DatePickerInput
          type="range"
          label="Campaign dates"
          placeholder="Pick dates range"
          {...useField("campaign", ["2027-05-03", "2027-05-07"])}
        />
        <Input.Wrapper label="Billing">
          <SegmentedControl
            fullWidth
            data={["Fixed price", "Hourly", "Retainer"]}
            {...useField("billing", "Fixed price")}
          />
        </Input.Wrapper>
      </SimpleGrid>
      <Dropzone
        mt="lg"
        maxSize={5 * 1024 ** 2}
        onDrop={(dropped) => {
          setFiles(dropped);
          report(
            "contract",
            dropped.map((f) => f.name),
          );
        }}
      >
        <Stack align="center" justify="center" gap={4} mih={120} style={{ pointerEvents: "none" }}>
          <Text size="xl">Drag the signed contract here or click to select files</Text>
          <Text size="sm" c="dimmed">
            Each file should not exceed 5 MB
          </Text>
        </Stack>
      </Dropzone>
      {files.map((f) => (
        <Text key={f.name} size="sm" mt="xs">
          {f.name}
        </Text>
      ))}
      <Button type="submit" mt="lg">
        Save project
      </Button>
      {saved && (
        <Alert mt="md" color="green">
          Project saved
        </Alert>
      )}
    </form>
  );
}

const CLIENTS = [
  "Juniper Foods",
  "Atlas Cycles",
  "Redwood Dental",
  "Copperline",
  "Willow Hotels",
  "Glacier Books",
  "Pine Street Gym",
];
const STATUSES = ["Draft", "Sent", "Overdue", "Paid"];
const INVOICES = Array.from({ length: 76 }, (_, i) => ({
  Invoice: `INV-${3001 + i}`,
  Client: CLIENTS[i % 7],
  Status: STATUSES[i % 4],
  Amount: 240 + ((i * 917) % 6100),
}));

function Invoices() {
  const [invoices, setInvoices] = useState(INVOICES);
  const [sort, setSort] = useState({ by: "Invoice", sign: 1 });
  const [page, setPage] = useState(1);
  const [doomed, setDoomed] = useState(null);
  const [notice, setNotice] = useState("");
  const [filtering, filters] = useDisclosure(false);
  const selected = useField("selected", []);
  const status = useField("status", "All");
  const rows = invoices
    .filter((r) => status.value === "All" || r.Status === status.value)
    .sort((a, b) => sort.sign * ((a[sort.by] > b[sort.by]) - (a[sort.by] < b[sort.by])));
  const act = (name, value, message) => () => {
    report(name, value);
    setNotice(message);
  };
  const sortBy = (by) => {
    const sign = sort.by === by ? -sort.sign : 1;
    setSort({ by, sign });
    report("sort", `${by} ${sign > 0 ? "asc" : "desc"}`);
  };
  const remove = () => {
    report("delete", doomed);
    setInvoices(invoices.filter((r) => r.Invoice !== doomed));
    setDoomed(null);
  };
  return (
    <Stack>
      <Group>
        <Title order={2} flex={1}>
          Invoices
        </Title>
        {status.value !== "All" && <Badge>{status.value}</Badge>}
        <Button variant="default" onClick={filters.open}>
          Filters
        </Button>
        <Menu width={200} position="bottom-start">
          <Menu.Target>
            <Button>Tools</Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={act("tool", "Reconcile", "Payments reconciled")}>Reconcile</Menu.Item>
            <Menu.Sub>
              <Menu.Sub.Target>
                <Menu.Sub.Item>Reports</Menu.Sub.Item>
              </Menu.Sub.Target>
              <Menu.Sub.Dropdown>
                {["Aged debt", "Revenue by client", "Tax summary"].map((r) => (
                  <Menu.Item key={r} onClick={act("report", r, `${r} is being prepared`)}>
                    {r}
                  </Menu.Item>
                ))}
              </Menu.Sub.Dropdown>
            </Menu.Sub>
          </Menu.Dropdown>
        </Menu>
      </Group>
      {notice && <Alert>{notice}</Alert>}
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th />
            {["Invoice", "Client", "Status", "Amount"].map((c) => (
              <Table.Th key={c}>
                <UnstyledButton fz="sm" onClick={() => sortBy(c)}>
                  {c} {sort.by === c && (sort.sign > 0 ? "↑" : "↓")}
                </UnstyledButton>
              </Table.Th>
            ))}
            <Table.Th />
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.slice(page * 10 - 10, page * 10).map(({ Invoice: id, Client, Status, Amount }) => (
            <Table.Tr key={id} bg={selected.value.includes(id) ? "var(--mantine-color-blue-light)" : undefined}>
              <Table.Td>
                <Checkbox
                  aria-label="Select row"
                  checked={selected.value.includes(id)}
                  onChange={(e) =>
                    selected.onChange(
                      e.currentTarget.checked ? [...selected.value, id] : selected.value.filter((s) => s !== id),
                    )
                  }
                />
              </Table.Td>
              <Table.Td>{id}</Table.Td>
              <Table.Td>{Client}</Table.Td>
              <Table.Td>{Status}</Table.Td>
              <Table.Td>{Amount.toLocaleString("en-US", { style: "currency", currency: "USD" })}</Table.Td>
              <Table.Td>
                <Menu position="bottom-end">
                  <Menu.Target>
                    <Button variant="subtle" size="xs">
                      Actions
                    </Button>
                  </Menu.Target>
                  <Menu.Dropdown>
                    <Menu.Item onClick={act("remind", id, `Reminder sent for ${id}`)}>Send reminder</Menu.Item>
                    <Menu.Item color="red" onClick={() => setDoomed(id)}>
                      Delete
                    </Menu.Item>
                  </Menu.Dropdown>
                </Menu>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
      <Pagination
        total={Math.ceil(rows.length / 10)}
        value={page}
        onChange={(p) => {
          setPage(p);
          report("page", p);
        }}
      />
      <Modal opened={!!doomed} onClose={() => setDoomed(null)} title="Delete invoice" centered>
        <Text size="sm">Are you sure you want to delete {doomed}? This cannot be undone.</Text>
        <Group justify="flex-end" mt="md">
          <Button variant="default" onClick={() => setDoomed(null)}>
            Cancel
          </Button>
          <Button color="red" onClick={remove}>
            Delete invoice
          </Button>
        </Group>
      </Modal>
      <Drawer opened={filtering} onClose={filters.close} title="Filters" position="right">
        <Radio.Group
          label="Status"
          value={status.value}
          onChange={(s) => {
            status.onChange(s);
            setPage(1);
          }}
        >
          <Stack mt="xs">
            {["All", ...STATUSES].map((s) => (
              <Radio key={s} value={s} label={s} />
            ))}
          </Stack>
        </Radio.Group>
      </Drawer>
    </Stack>
  );
}

const node = (label, ...children) => ({
  value: label,
  label,
  children: children.map((c) => (typeof c === "string" ? { value: c, label: c } : c)),
});
const ACCOUNTS = [
  node("Income", node("Services", "Consulting", "Support plans"), node("Products", "Licences", "Templates")),
  node("Expenses", node("Office", "Rent", "Utilities"), node("Travel", "Flights", "Hotels")),
];
const TERMS = {
  "Late fees": "Overdue invoices accrue 2% a month.",
  "Refund rules": "Deposits are refunded until work begins.",
  "Invoice numbering": "Numbers run on from one year to the next.",
};

function Settings() {
  const deposit = useField("deposit", 20);
  const account = useField("account", "Consulting");
  const toggle = (name) => (e) => report(name, e.currentTarget.checked);
  return (
    <>
      <Title order={2} mb="md">
        Settings
      </Title>
      <Tabs {...useField("tab", "Invoicing")}>
        <Tabs.List mb="lg">
          {["Invoicing", "Team", "Integrations"].map((t) => (
            <Tabs.Tab key={t} value={t}>
              {t}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="Invoicing">
          <SimpleGrid cols={2} spacing="xl">
            <Stack>
              <Switch
                label="Automatic reminders"
                description="Sent three days after the due date"
                onChange={toggle("reminders")}
              />
              <Switch label="Attach a PDF to emails" defaultChecked onChange={toggle("pdf")} />
              <div>
                <Text size="sm">Deposit</Text>
                <Slider
                  mb="lg"
                  step={5}
                  label={(v) => `${v}%`}
                  marks={[20, 50, 80].map((v) => ({ value: v, label: `${v}%` }))}
                  {...deposit}
                />
              </div>
              <Accordion {...useField("panel", null)}>
                {Object.entries(TERMS).map(([name, body]) => (
                  <Accordion.Item key={name} value={name}>
                    <Accordion.Control>{name}</Accordion.Control>
                    <Accordion.Panel>{body}</Accordion.Panel>
                  </Accordion.Item>
                ))}
              </Accordion>
            </Stack>
            <div>
              <Text fw={500}>Default account</Text>
              <Text size="sm" c="dimmed" mb="xs">
                New lines are booked to {account.value}
              </Text>
              <Tree
                data={ACCOUNTS}
                levelOffset={23}
                renderNode={({ node: n, expanded, hasChildren, elementProps }) => (
                  <Group
                    gap={5}
                    {...elementProps}
                    onClick={(e) => {
                      elementProps.onClick(e);
                      if (!hasChildren) account.onChange(n.value);
                    }}
                  >
                    {hasChildren && <Accordion.Chevron style={{ transform: expanded ? "none" : "rotate(-90deg)" }} />}
                    <span>{n.label}</span>
                  </Group>
                )}
              />
            </div>
          </SimpleGrid>
        </Tabs.Panel>
        <Tabs.Panel value="Team">Ten people can sign in.</Tabs.Panel>
        <Tabs.Panel value="Integrations">No bank feed is connected.</Tabs.Panel>
      </Tabs>
    </>
  );
}

function NewClient() {
  const [active, setActive] = useState(0);
  // Steps are reported as the page numbers them.
  const go = (step) => {
    setActive(step);
    report("step", step + 1);
  };
  return (
    <>
      <Title order={2} mb="md">
        New client
      </Title>
      <Stepper active={active} onStepClick={go}>
        <Stepper.Step label="Company" description="Name and address">
          <Field name="company" label="Company name" defaultValue="Lakeside Studio" />
        </Stepper.Step>
        <Stepper.Step label="Contact" description="Who gets the invoices">
          <Field name="email" label="Email" />
        </Stepper.Step>
        <Stepper.Step label="Terms" description="When they pay">
          <Field name="days" label="Days to pay" defaultValue="30" />
        </Stepper.Step>
        <Stepper.Completed>The client has been added.</Stepper.Completed>
      </Stepper>
      <Group justify="center" mt="xl">
        <Button variant="default" disabled={active === 0} onClick={() => go(active - 1)}>
          Back
        </Button>
        <Button disabled={active === 3} onClick={() => go(active + 1)}>
          Next step
        </Button>
      </Group>
    </>
  );
}

const Screen =
  { form: Project, table: Invoices, settings: Settings, wizard: NewClient }[location.search.slice(1)] ?? Project;
createRoot(document.getElementById("root")).render(
  <MantineProvider>
    <Container py="lg">
      <Screen />
    </Container>
  </MantineProvider>,
);
