// Part of every page's head. A button that only a script can answer keeps its taps until the scripts have come.
{
  const tapped = [];
  const hold = (event) => {
    const button = event.target.closest("button[type=button]:not([popovertarget])");
    if (!button) return;
    tapped.push(button);
    event.stopImmediatePropagation();
  };
  addEventListener("click", hold, true);
  addEventListener("DOMContentLoaded", () => {
    removeEventListener("click", hold, true);
    for (const button of tapped) button.click();
  });
}
