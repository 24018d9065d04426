// A posted text is not in the address. As the user's own typing, it outlasts a change of rules and a reload.
const box = document.getElementById("add");
const text = box.value;
box.defaultValue = "";
box.value = text;

// Coming back here opens the box, instead of the browser's question about posting the form again.
history.replaceState(history.state, "", location.href);
