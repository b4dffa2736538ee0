// The API names a field as a program knows it. A form's refusal names it by its label.

/** What to say of a refusal of this form's request. */
export function refusalOf(form, { detail, message }) {
  const name = detail?.match(/ at `\$\.(\w+)`/)?.[1];
  const label = name && form.elements.namedItem(name)?.labels?.[0]?.firstChild.textContent;
  if (!label) return message;
  const [, comparison, limit] = detail.match(/of length ([<>])= (\d+)/) ?? [];
  if (comparison === "<") return `“${label}” takes at most ${limit} characters.`;
  if (limit === "1") return `“${label}” is empty.`;
  return limit ? `“${label}” takes at least ${limit} characters.` : `“${label}” is not valid.`;
}
