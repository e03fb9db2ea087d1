// The addresses of the compact view and of the full page. The rest of a query stays as it is.

/** @type {(address: string, embedded: boolean, fragment: string) => string} It may be relative. */
export function addressOf(address, embedded, fragment) {
  const [path, ...queries] = address.split("#")[0].split("?");
  const others = queries
    .join("?")
    .split("&")
    .filter((part) => part && !/^embed(=|$)/.test(part));
  const query = [...others, ...(embedded ? ["embed"] : [])].join("&");
  return `${path}${query && "?"}${query}${fragment && "#"}${fragment}`;
}
