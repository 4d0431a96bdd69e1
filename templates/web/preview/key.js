// The key from the page's address, without which the server shows nothing of the case.

const key = new URLSearchParams(location.search).get("key") ?? "";

/** @param {string} address */
export const withKey = (address) => `${address}${address.includes("?") ? "&" : "?"}key=${encodeURIComponent(key)}`;
