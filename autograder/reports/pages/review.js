const names = document.getElementById("names");
const form = document.getElementById("mark");
const boxes = [...document.getElementsByName("met")];
let saving = Promise.resolve(true);

names.checked = sessionStorage.names === "true";
names.onchange = () => {
  sessionStorage.names = document.documentElement.classList.toggle("named", names.checked);
};
names.onchange();

// Saves go out one after another, so the last key always wins. A comment alone is not a mark.
function save(judged) {
  const body = new URLSearchParams(new FormData(form));
  const status = document.getElementById("saved");
  if (judged) body.set("judged", (form.dataset.judged = "yes"));
  status.textContent = "Saving…";
  saving = saving.then(async () => {
    const ok = await fetch(location.href, { method: "POST", body, keepalive: true }).then((r) => r.ok, () => false);
    status.textContent = ok ? "Saved" : "NOT SAVED. Is autograder review running, and the disk not full?";
    status.className = ok ? "soft" : "tone failed";
    return ok;
  });
}

async function go(address) {
  if (await saving) location.href = address;
}

function setAll(met) {
  for (const box of boxes) box.checked = met;
  save(true);
}

const keys = { n: () => names.click() };
if (form) {
  for (const box of boxes) box.onchange = () => save(true);
  document.getElementById("none").onclick = (event) => {
    event.target.blur();
    setAll(false);
  };
  form.comment.oninput = () => save(false);
  form.onsubmit = (event) => {
    event.preventDefault();
    // A stray Enter must not give a zero.
    if (!form.dataset.judged) return void (document.getElementById("saved").textContent = "Choose criteria, or 0 for none");
    save(true);
    go("./");
  };
  for (const button of form.querySelectorAll(".reuse")) {
    button.onclick = () => {
      form.comment.value = `${form.comment.value}\n${button.textContent}`.trim();
      button.blur();
      save(false);
    };
  }
  boxes.forEach((box, n) => (keys[n + 1] = () => box.click()));
  Object.assign(keys, {
    0: () => setAll(false),
    a: () => setAll(true),
    c: () => form.comment.focus(),
    Enter: () => form.requestSubmit(),
    ArrowLeft: () => go(document.getElementById("back").href),
    ArrowRight: () => go(document.getElementById("on").href),
  });
}

document.onkeydown = (event) => {
  const typing = event.target.matches("textarea, input:not([type=checkbox])");
  if (typing && event.key === "Escape") event.target.blur();
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !keys[event.key]) return;
  if (event.key === "Enter" && event.target.matches("a, button")) return;
  event.preventDefault();
  keys[event.key]();
};
