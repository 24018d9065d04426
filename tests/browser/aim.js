// Where a finger can reach an element, or null while it cannot. It is scrolled to only if it has to be.
(target) => {
  if (!target) return null;
  const middle = () => {
    const { x, y, width, height } = target.getClientRects()[0];
    return { x: x + width / 2, y: y + height / 2 };
  };
  const onTop = () => document.elementFromPoint(middle().x, middle().y);
  const isReached = (hit) => hit && (target.contains(hit) || hit.contains(target) && hit.matches("a, button, label")
    || Boolean(target.closest("label")?.contains(hit)));
  const floats = (each) => each && (/sticky|fixed/.test(getComputedStyle(each).position) || floats(each.parentElement));

  const hit = onTop();
  const scrolled = !hit || (!isReached(hit) && Boolean(floats(hit)));
  if (scrolled) target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return isReached(onTop()) ? { ...middle(), scrolled } : null;
}
