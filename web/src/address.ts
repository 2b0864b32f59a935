/** The address's fragment holds named fields, as in #puzzle=…&board=…. Each part of a page keeps to its own. */
export function addressField(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** The present address with some fields changed, for history.pushState or replaceState. Null removes a field. */
export function addressWith(changes: Record<string, string | null>): string {
  const fields = { ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...changes };
  const pairs = Object.entries(fields).flatMap(([name, value]) =>
    value === null ? [] : `${encode(name)}=${encode(value)}`,
  );
  const [base] = location.href.split("#");
  // Mail programs drop a link's final full stop.
  return pairs.length === 0 ? base : `${base}#${pairs.join("&").replace(/\.$/, "%2E")}`;
}

const encode = (text: string) => encodeURIComponent(text).replaceAll("%2F", "/").replaceAll("%2C", ",");
