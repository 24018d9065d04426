// Edits to the form as plain values, so that they can be sent in order and put back after a reply.
// An edit is {name, value}; a checkbox's also has `checked`.

const isTickable = (control) => control.type === "radio" || control.type === "checkbox";
const controlsNamed = (form, name) => [...form.elements].filter((each) => each.name === name);

export function editOf({ name, value, type, checked }) {
  return type === "checkbox" ? { name, value, checked } : { name, value };
}

export const hasControl = (form, name) => controlsNamed(form, name).length > 0;

export function applyToQuery(query, { name, value, checked }) {
  if (checked === undefined) return query.set(name, value);
  const others = query.getAll(name).filter((each) => each !== value);
  query.delete(name);
  for (const each of checked ? [...others, value] : others) query.append(name, each);
}

export function applyToForm(form, { name, value, checked }) {
  for (const control of controlsNamed(form, name)) {
    if (control.matches("button")) continue;
    if (!isTickable(control)) {
      if (control.value !== value) control.value = value;
    } else if (control.value === value) control.checked = checked ?? true;
    else if (checked === undefined) control.checked = false;
  }
}

const defaultIndex = (select) => Math.max([...select.options].findIndex((each) => each.defaultSelected), 0);

/** Whether a control shows something other than what the server wrote. */
export function isEdited(control) {
  if (control.matches("select")) return control.selectedIndex !== defaultIndex(control);
  if (isTickable(control)) return control.checked !== control.defaultChecked;
  return control.matches("input, textarea") && control.type !== "file" && control.value !== control.defaultValue;
}

export function revert(control) {
  if (!isEdited(control)) return;
  if (control.matches("select")) control.selectedIndex = defaultIndex(control);
  else if (isTickable(control)) control.checked = control.defaultChecked;
  else control.value = control.defaultValue;
}

/** The edit that a stepper's button makes. */
export function stepped(button) {
  const input = button.closest(".stepper").querySelector("input");
  const value = (Number.parseInt(input.value.normalize("NFKC"), 10) || 0) + Number(button.dataset.step);
  return { name: input.name, value: String(Math.min(Math.max(value, input.dataset.least), input.dataset.most)) };
}
