// The page has `data-storing` for as long as it has not caught up with the store.
let tasks = 0;

export async function whileBusy(task) {
  tasks += 1;
  document.documentElement.toggleAttribute("data-storing", true);
  try {
    return await task();
  } finally {
    tasks -= 1;
    document.documentElement.toggleAttribute("data-storing", tasks > 0);
  }
}
