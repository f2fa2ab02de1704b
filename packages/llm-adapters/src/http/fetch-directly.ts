/** A redirect would take the key and the source to a host that nobody configured. */
export const fetchDirectly: typeof fetch = (address, init) => fetch(address, { ...init, redirect: "manual" });
