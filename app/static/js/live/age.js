// How long ago something happened, in the page's language.
const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]];

export function ageInWords(seconds, lang, justNow) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? [];
  return unit ? new Intl.RelativeTimeFormat(lang).format(-Math.floor(seconds / length), unit) : justNow;
}
