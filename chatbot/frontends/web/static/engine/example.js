// On another site, put the server's address before /api, and start it with --origin.

const [opening, saying] = document.forms;
const talk = `page-${Math.random()}`;

async function request(fields) {
  const response = await fetch("/api", {
    method: "POST",
    headers: { Authorization: `Bearer ${opening.key.value}`, "Content-Type": "application/json" },
    body: JSON.stringify({ talk, ...fields }),
  });
  const reply = await response.json();
  if (reply.error || reply.care) show(reply.error || reply.care);
  for (const line of reply.lines ?? []) show(`${line.speaker}: ${line.text}`);
}

function show(text) {
  document.getElementById("lines").appendChild(document.createElement("p")).textContent = text;
}

opening.onsubmit = (event) => {
  event.preventDefault();
  request({ open: opening.scene.value });
};

saying.onsubmit = (event) => {
  event.preventDefault();
  request({ say: saying.line.value });
  saying.reset();
};
