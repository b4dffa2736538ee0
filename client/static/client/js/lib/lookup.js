// Finds a catalogue's entries by id.

const indexes = new WeakMap();

export function byId(entries, id) {
  if (!indexes.has(entries))
    indexes.set(entries, new Map(entries.map((entry) => [entry.id, entry])));
  return indexes.get(entries).get(id);
}
