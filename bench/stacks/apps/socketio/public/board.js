const socket = io();
const [banner, lookup, vans, form] = ["banner", "lookup", "vans", "van"].map((id) => document.getElementById(id));

function report({ error }, success) {
  banner.textContent = error ?? success;
  banner.classList.toggle("bad", Boolean(error));
}

function rowFor({ plate, driver, depot }) {
  const row = document.createElement("tr");
  for (const text of [plate, driver, depot]) row.insertCell().textContent = text;
  const button = Object.assign(document.createElement("button"), { textContent: "✕", title: "Remove" });
  button.onclick = async () => report(await socket.emitWithAck("van:delete", plate), `${plate} is off the board.`);
  row.insertCell().append(button);
  return row;
}

async function refresh() {
  const { data } = await socket.emitWithAck("van:list", { text: lookup.elements.text.value });
  vans.replaceChildren(...data.map(rowFor));
}

socket.on("connect", refresh);
socket.on("van:changed", refresh);

lookup.onsubmit = (event) => {
  event.preventDefault();
  refresh();
};

form.onsubmit = async (event) => {
  event.preventDefault();
  const van = Object.fromEntries(new FormData(form));
  const reply = await socket.emitWithAck("van:create", van);
  report(reply, `${van.plate} is on the board.`);
  if (!reply.error) form.reset();
};
